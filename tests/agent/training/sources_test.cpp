#include "agent/training/sources.hpp"

#include <doctest/doctest.h>

#include "synth/corpus/corpus.hpp"
#include "tests/modeler/planted_runs.hpp"
#include "tests/support/files.hpp"

namespace scalescout::training {

TEST_CASE("the applications of a corpus take the seconds that it stores") {
    const auto path = testing::project_path("tests/synth/corpus/version-1.h5");
    const synth::Corpus corpus(path);
    const auto application = cases_in_corpus(path)(0, 0);
    bool is_stored = false;
    for (std::uint64_t index = 0; index < corpus.size().cases; ++index) {
        // It has no noise.
        is_stored = is_stored || corpus.read(index).seconds.back() == doctest::Approx(application.true_seconds.back());
    }
    CHECK(is_stored);
}

TEST_CASE("applications like a measured one grow as it does, also without a constant term") {
    const auto measured =
        planted::measure([](const Point& x) { return 3 * x[0]; }, planted::grid({planted::doubling(2, 5)}));
    const auto seconds = cases_like(measured, {})(0, 0).true_seconds;
    CHECK(seconds.back() / seconds.front() == doctest::Approx(16).epsilon(0.01));
}

}  // namespace scalescout::training
