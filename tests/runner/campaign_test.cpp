#include "runner/campaign.hpp"

#include <doctest/doctest.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <string>

#include "agent/catalog.hpp"
#include "base/random.hpp"
#include "formats/files/atomic_file.hpp"
#include "formats/write.hpp"

namespace scalescout::runner {
namespace {

/// A study in a folder that is gone afterwards.
struct ScratchStudy {
    ScratchStudy() {
        std::filesystem::create_directories(home);
        formats::write_file(home / "study.toml",
                            "[parameters]\nn = [1, 2, 4, 8, 16]\nhow = ['a', 'b']\n[target]\nn = 64\n"
                            "[budget]\ntotal = 400\ncores = 'n'\n[run]\ncommand = 'true {n} {how}'\n"
                            "[measure]\nprocess = ['time']\n");
    }
    ScratchStudy(const ScratchStudy&) = delete;
    ScratchStudy& operator=(const ScratchStudy&) = delete;
    ~ScratchStudy() { std::filesystem::remove_all(home); }

    std::filesystem::path home =
        std::filesystem::temp_directory_path() / ("scalescout-campaign-" + std::to_string(getpid()));
};

}  // namespace

TEST_CASE("a campaign that is reopened at every step logs each run once, and ends within its budget and rounds") {
    const ScratchStudy scratch;
    const Recipe recipe(scratch.home / "study.toml");
    const auto strategy = agent::make_strategy("ladder", {});
    std::size_t made = 0;
    for (int step = 0;; ++step) {
        REQUIRE(step < 100);
        Campaign campaign(recipe, scratch.home / "runs", {.round = {.strategy = strategy.get()}, .rounds = 4}, {});
        const auto runs = campaign.prepare_by_hand();
        if (runs.empty()) {
            const auto& folder = campaign.folder();
            CHECK(folder.log.measured().runs.size() == made);
            CHECK(made >= 6);
            CHECK(folder.log.spent().billed <= 400 + 1e-6);
            CHECK(folder.last_round() <= 4);
            CHECK_FALSE(folder.schedule.conclusion.empty());
            break;
        }
        // One at a time, as on a workstation. A run takes n seconds, if it may.
        const auto& [run, allowance, grant] = runs.front();
        const double wanted = run.scheduled.at.point[0];
        const double seconds = std::min(wanted, allowance);
        run.folder.write(
            Outcome{.status = seconds < wanted ? Status::timeout : Status::ok, .elapsed = seconds, .seconds = seconds});
        ++made;
    }
}

TEST_CASE("a log that is appended to is the log that is read from its file") {
    const ScratchStudy scratch;
    const Recipe recipe(scratch.home / "study.toml");
    RunLog log(scratch.home / "log.csv", recipe.variants());
    Random random(5);
    for (int id = 1; id <= 40; ++id) {
        const auto& study = recipe.variants()[random.below(2)];
        FinishedRun run{.scheduled = {id, 1, {study.candidates[random.below(5)].point, study.variant}}, .seconds = 3};
        run.outcome.status = random.below(4) == 0 ? Status::timeout : Status::ok;
        for (const char* region : {"solve", id % 7 == 0 ? "rare" : "=sum"}) {
            if (run.outcome.status == Status::ok) {
                run.readings.push_back({region, "time", id == 20 ? "ms" : "s", random.uniform(1, 2)});
            }
        }
        log.append(run);
        const RunLog read(log.path(), recipe.variants());
        REQUIRE(formats::to_csv(log.measured()) == formats::to_csv(read.measured()));
        REQUIRE(log.spent().billed == read.spent().billed);
    }
}

}  // namespace scalescout::runner
