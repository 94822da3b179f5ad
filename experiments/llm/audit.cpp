#include "experiments/llm/audit.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

#include "experiments/llm/baselines.hpp"

namespace scalescout::tuning {
namespace {

constexpr std::size_t fewest_queries_for_verdict = 5;
/// The share of answers, beyond chance, that makes a copier.
constexpr double copier_excess = 0.2;

/// The leading `shown_digits` digits as a whole number, and the power of ten. A sign is kept.
std::pair<long, int> leading_digits(double value) {
    std::string text = fmt::format("{:.{}e}", value, shown_digits - 1);
    std::erase(text, '.');
    return {std::stol(text), std::stoi(text.substr(text.find('e') + 1))};
}

bool is_exact_copy(double answer, double example) {
    const auto [digits, power] = leading_digits(answer);
    const auto [shown, shown_power] = leading_digits(example);
    return power == shown_power && (digits == shown || digits == shown / 10 * 10 || digits == (shown + 5) / 10 * 10);
}

bool is_near_copy(double answer, double example) {
    return std::abs(answer - example) <= 0.01 * example;
}

/// Where values crowd together, any sensible answer is close to some example. The unshown values measure that.
CopyShare count_copies(std::span<const Query> queries, bool (*is_copy)(double, double)) {
    std::vector<double> observed;
    std::vector<double> by_chance;
    for (const auto& query : queries) {
        std::vector<double> copied;
        std::vector<double> chances;
        for (const double answer : query.answers) {
            const auto matches = [&](double value) { return is_copy(answer, value); };
            const double share = static_cast<double>(std::ranges::count_if(query.unshown, matches)) /
                                 static_cast<double>(query.unshown.size());
            copied.push_back(std::ranges::any_of(query.shown, matches) ? 1 : 0);
            chances.push_back(1 - std::pow(1 - share, query.shown.size()));
        }
        observed.push_back(experiments::mean_of(copied));
        by_chance.push_back(experiments::mean_of(chances));
    }
    return {experiments::mean_of(observed), experiments::mean_of(by_chance),
            experiments::paired_difference(observed, by_chance)};
}

std::vector<double> relative_errors(const MethodError& method, std::span<const Query> queries) {
    std::vector<double> errors(queries.size());
    for (std::size_t place = 0; place < queries.size(); ++place) {
        errors[place] = std::abs((method.predictions[place] / queries[place].truth) - 1);
    }
    return errors;
}

/// A sign test, which one wild answer cannot sway.
bool is_closer(const std::vector<double>& errors, const std::vector<double>& others) {
    std::vector<double> wins;
    for (std::size_t place = 0; place < errors.size(); ++place) {
        if (std::abs(errors[place] - others[place]) > 1e-3) {
            wins.push_back(errors[place] < others[place] ? 1 : 0);
        }
    }
    return experiments::estimate_share(wins).low > 0.5;
}

Verdict reach_verdict(const Audit& audit, std::span<const Query> queries) {
    if (queries.size() < fewest_queries_for_verdict) {
        return Verdict::undecided;
    }
    const auto copies = [](const CopyShare& share) {
        return share.excess.low > 0 && share.excess.value >= copier_excess;
    };
    if (copies(audit.exact) || copies(audit.near)) {
        return Verdict::copies;
    }
    const auto errors = relative_errors(audit.errors[0], queries);
    const bool skilled = is_closer(errors, relative_errors(audit.errors[1], queries)) &&
                         is_closer(errors, relative_errors(audit.errors[2], queries));
    return skilled ? Verdict::predicts : Verdict::no_skill;
}

}  // namespace

Audit audit_answers(const TuningTable& table, std::span<const Query> queries) {
    std::vector<Query> answered;
    std::ranges::copy_if(queries, std::back_inserter(answered),
                         [](const Query& query) { return !query.answers.empty(); });
    if (answered.empty()) {
        throw InputError("no reply held a number. If they were cut off, or the model thinks first, raise --max-tokens");
    }
    Audit audit{.errors = predict_without_language(table, answered),
                .exact = count_copies(answered, is_exact_copy),
                .near = count_copies(answered, is_near_copy)};
    MethodError model{.method = "language model"};
    for (const auto& query : answered) {
        model.predictions.push_back(experiments::mean_of(query.answers));
        audit.answers += query.answers.size();
    }
    audit.errors.insert(audit.errors.begin(), model);
    for (auto& method : audit.errors) {
        const auto errors = relative_errors(method, answered);
        method.median = experiments::estimate_median(errors);
        method.mean = experiments::mean_of(errors);
    }
    audit.verdict = reach_verdict(audit, answered);
    return audit;
}

}  // namespace scalescout::tuning
