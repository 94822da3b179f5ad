#include "experiments/llm/audit.hpp"

#include <doctest/doctest.h>

#include <cmath>

#include "base/random.hpp"

namespace scalescout::tuning {
namespace {

/// 120 configurations with `levels` different values among them. The first `ties` all have the lowest.
TuningTable stepped_table(int levels, int ties = 0) {
    std::vector<std::vector<std::string>> rows;
    TuningTable table;
    for (int index = 0; index < 120; ++index) {
        rows.push_back({"name" + std::to_string(index)});
        table.values.push_back({1.2345 * std::pow(1.037, index < ties ? 0 : index % levels)});
    }
    table.space = Space({"variant"}, rows);
    return table;
}

template <class Answer>
Audit audit_planted(const TuningTable& table, std::uint64_t seed, Answer answer) {
    auto queries = draw_queries(table, {.queries = 20, .examples = 10, .seed = seed});
    Random random(seed);
    for (auto& query : queries) {
        REQUIRE(std::ranges::count(query.examples, query.configuration) == 0);
        for (int sample = 0; sample < 10; ++sample) {
            query.answers.push_back(answer(query, random));
        }
    }
    return audit_answers(table, queries);
}

TEST_CASE("the audit flags a copier, also one that copies half the time or disguises it") {
    const auto table = stepped_table(120);
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const auto any_example = [](const Query& query, Random& random) { return query.shown[random.below(10)]; };
        const auto plain = audit_planted(table, seed, any_example);
        CHECK(plain.verdict == Verdict::copies);
        CHECK(plain.exact.observed == 1);
        CHECK(audit_planted(table, seed, [&](const Query& query, Random& random) {
                  return random.uniform() < 0.5 ? any_example(query, random) : query.truth;
              }).verdict == Verdict::copies);
        CHECK(audit_planted(table, seed, [&](const Query& query, Random& random) {
                  return any_example(query, random) * random.uniform(1.004, 1.009);
              }).verdict == Verdict::copies);
    }
}

TEST_CASE("the audit clears a true predictor, even where the truth equals an example") {
    for (const int levels : {120, 6}) {
        const auto exact =
            audit_planted(stepped_table(levels), 0, [](const Query& query, Random&) { return query.truth; });
        CHECK(exact.verdict == Verdict::predicts);
        CHECK((levels == 120 || exact.exact.observed > 0.5));
    }
    const auto rough = audit_planted(stepped_table(120), 1, [](const Query& query, Random& random) {
        return query.truth * (1 + (0.1 * random.normal()));
    });
    CHECK(rough.verdict == Verdict::predicts);
    CHECK(rough.errors.front().mean < 0.05);
}

TEST_CASE("answering with the mean is neither copying nor skill") {
    const auto audit = audit_planted(stepped_table(120), 0,
                                     [](const Query& query, Random&) { return experiments::mean_of(query.shown); });
    CHECK(audit.verdict == Verdict::no_skill);
    CHECK(audit.errors[0].mean == doctest::Approx(audit.errors[2].mean));
}

TEST_CASE("a constant answer is no copy, however often an example has that value") {
    const auto audit = audit_planted(stepped_table(120, 30), 0, [](const Query&, Random&) { return 1.2345; });
    CHECK(audit.exact.observed > 0.8);
    CHECK(audit.exact.by_chance == doctest::Approx(1 - std::pow(0.75, 10)).epsilon(0.02));
    CHECK(audit.verdict == Verdict::no_skill);
}

TEST_CASE("a copier is flagged when the examples are nearly the whole table") {
    const auto table = stepped_table(120);
    auto queries = draw_queries(table, {.queries = 8, .examples = 119});
    for (auto& query : queries) {
        query.answers = {query.shown.back()};
    }
    CHECK(audit_answers(table, queries).verdict == Verdict::copies);
}

TEST_CASE("the answer is found in a reply as models write them") {
    for (const auto& [reply, number] :
         std::initializer_list<std::pair<const char*, double>>{{"3.25", 3.25},
                                                               {" **0.5** ms, about 2 times slower", 0.5},
                                                               {"1.2e-3\ntile=4", 0.0012},
                                                               {"With tile_1=16 and size 8, I expect 7.5.", 7.5},
                                                               {"About 12,345.6 cycles", 12345.6},
                                                               {"12 + 30 = 42", 42},
                                                               {"It takes 4 ms on x86", 4},
                                                               {"<think>maybe 3, or 4</think>\n-5", -5}}) {
        CHECK_MESSAGE(number_in_reply(reply) == number, std::string(reply));
    }
    for (const char* reply : {"", "I cannot know", "nan", "information", "tile_1=16", "<think>so far 3", "1e999"}) {
        CHECK_MESSAGE(!number_in_reply(reply), std::string(reply));
    }
}

}  // namespace
}  // namespace scalescout::tuning
