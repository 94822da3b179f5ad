#include "experiments/llm/audit_report.hpp"

#include <fmt/format.h>

#include <array>

#include "base/json_writer.hpp"
#include "report/text/table.hpp"

namespace scalescout::tuning {
namespace {

struct VerdictWords {
    const char* name;
    const char* sentence;
};

const VerdictWords& words_for(Verdict verdict) {
    static constexpr std::array<VerdictWords, 4> words{
        {{"copies", "The model copies its examples."},
         {"predicts", "The model predicts: no copying is shown, and it beats the nearest example and the mean."},
         {"no_skill",
          "No copying is shown, but the model does not clearly beat both the nearest example and the mean."},
         {"undecided", "Too few queries were answered to judge the model."}}};
    return words.at(static_cast<std::size_t>(verdict));
}

}  // namespace

std::string audit_text(const AuditReport& result) {
    constexpr auto right = report::Align::right;
    const Audit& audit = result.audit;
    report::Table errors{.columns = {{"method"}, {"median error %", right}, {"mean error %", right}}};
    for (const auto& method : audit.errors) {
        errors.rows.push_back(
            {method.method, experiments::to_text(method.median, 1, 100), fmt::format("{:.1f}", 100 * method.mean)});
    }
    report::Table copies{.columns = {{"answers that"}, {"share %", right}, {"by chance %", right}, {"excess", right}}};
    for (const auto& [name, share] :
         {std::pair{"copy an example", audit.exact}, {"lie within 1% of one", audit.near}}) {
        copies.rows.push_back({name, fmt::format("{:.1f}", 100 * share.observed),
                               fmt::format("{:.1f}", 100 * share.by_chance),
                               experiments::to_text(share.excess, 1, 100)});
    }
    std::string probes;
    for (const auto& probe : result.probes) {
        probes +=
            fmt::format("{}{} {}/{}", probes.empty() ? "arithmetic: " : ", ", probe.name, probe.right, probe.asked);
    }
    return fmt::format("{} queries with {} examples each; {} of {} replies held a number\n\n{}\n{}\n{}{}{}\n",
                       result.queries.size(), result.queries.front().examples.size(), audit.answers,
                       result.queries.size() * result.samples, errors.text(), copies.text(), probes,
                       probes.empty() ? "" : "\n\n", words_for(audit.verdict).sentence);
}

std::string audit_json(const AuditReport& result, const Space& space, const std::vector<std::string>& warnings) {
    const Audit& audit = result.audit;
    JsonWriter json;
    json.begin_result(warnings).field("verdict", words_for(audit.verdict).name).key("errors").begin_array();
    for (const auto& method : audit.errors) {
        json.begin_object().field("method", method.method).field("median", method.median.value);
        json.field("low", method.median.low).field("high", method.median.high).field("mean", method.mean).end_object();
    }
    json.end_array();
    for (const auto& [name, share] : {std::pair{"copies", audit.exact}, {"near_copies", audit.near}}) {
        json.key(name).begin_object().field("share", share.observed).field("by_chance", share.by_chance);
        json.field("excess_low", share.excess.low).field("excess_high", share.excess.high).end_object();
    }
    json.key("probes").begin_array();
    for (const auto& probe : result.probes) {
        json.begin_object()
            .field("name", probe.name)
            .field("asked", probe.asked)
            .field("right", probe.right)
            .end_object();
    }
    json.end_array().key("queries").begin_array();
    for (const auto& query : result.queries) {
        json.begin_object().field("configuration", space.describe(query.configuration)).field("value", query.truth);
        json.field("examples", query.shown).field("answers", query.answers).end_object();
    }
    return json.end_array().end_object().text() + "\n";
}

}  // namespace scalescout::tuning
