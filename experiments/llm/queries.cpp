#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>

#include "base/random.hpp"
#include "experiments/llm/audit.hpp"

namespace scalescout::tuning {
namespace {

constexpr std::size_t most_unshown = 500;

double as_shown(double value) {
    return std::stod(fmt::format("{:.{}g}", value, shown_digits));
}

}  // namespace

std::vector<Query> draw_queries(const TuningTable& table, const AuditOptions& options) {
    std::vector<std::size_t> working;
    for (std::size_t index = 0; index < table.space.size(); ++index) {
        if (!std::isnan(table.mean(index))) {
            working.push_back(index);
        }
    }
    if (working.size() <= options.examples) {
        throw InputError(
            fmt::format("{} examples and a query need {} configurations, and the table has {}. Lower --examples",
                        options.examples, options.examples + 1, working.size()));
    }
    Random random(options.seed);
    random.shuffle(working);
    std::vector<Query> queries;
    for (std::size_t place = 0; place < std::min(options.queries, working.size()); ++place) {
        Query query{.configuration = working[place], .truth = table.mean(working[place])};
        auto others = working;
        std::erase(others, query.configuration);
        random.substream(place).shuffle(others);
        others.resize(std::min(others.size(), options.examples + most_unshown));
        query.examples.assign(others.begin(), others.begin() + static_cast<std::ptrdiff_t>(options.examples));
        for (const std::size_t other : others) {
            (query.shown.size() < options.examples ? query.shown : query.unshown)
                .push_back(as_shown(table.mean(other)));
        }
        if (query.unshown.empty()) {
            query.unshown.push_back(as_shown(query.truth));
        }
        queries.push_back(std::move(query));
    }
    return queries;
}

void ask_model(const Chat& chat, const TuningTable& table, std::size_t samples, Query& query) {
    // As turns of a dialogue, the examples also show the form of an answer.
    Conversation conversation{{"system",
                               "You predict the measured performance of a program from its configuration. Answer with "
                               "one number and nothing else."}};
    for (std::size_t place = 0; place < query.examples.size(); ++place) {
        conversation.push_back({"user", table.space.describe(query.examples[place])});
        conversation.push_back({"assistant", fmt::format("{}", query.shown[place])});
    }
    conversation.push_back({"user", table.space.describe(query.configuration)});
    // Were the seeds the same for each query, so would be the luck of the draw.
    Random seeds(query.configuration);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        if (const auto answer = number_in_reply(chat(conversation, static_cast<std::uint32_t>(seeds.bits() >> 33U)))) {
            query.answers.push_back(*answer);
        }
    }
}

}  // namespace scalescout::tuning
