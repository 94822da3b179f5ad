#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "agent/catalog.hpp"
#include "agent/policy/policy_file.hpp"
#include "agent/policy/shipped_policy.hpp"
#include "agent/training/replays.hpp"
#include "agent/training/sources.hpp"
#include "agent/training/trainer.hpp"
#include "api/lab/commands.hpp"
#include "api/options/outputs.hpp"
#include "api/options/reading.hpp"
#include "formats/files/atomic_file.hpp"
#include "report/plots/line_chart.hpp"
#include "report/text/table.hpp"
#include "synth/files/scenario_file.hpp"

namespace scalescout::api {
namespace {

constexpr std::int64_t most_episodes = 1'000'000'000;

std::vector<training::Source> read_replays(const Arguments& arguments) {
    std::vector<training::Source> replays;
    for (const auto& path : arguments.texts("replay")) {
        if (auto source = training::replays_of(read_input(path, arguments).measurements)) {
            replays.push_back(std::move(*source));
        } else {
            arguments.observer.warn(
                path + ": no series has the five values of a parameter that a study needs, so it is left out");
        }
    }
    return replays;
}

training::Source training_cases(const Arguments& arguments) {
    if (arguments.texts("scenario").size() + arguments.texts("like").size() + arguments.texts("corpus").size() +
            (arguments.has("replay") ? 1 : 0) >
        1) {
        throw InputError("--scenario, --like, --corpus and --replay each say what to train on. Pass one of them");
    }
    if (const auto path = arguments.text("like")) {
        const auto input = read_input(*path, arguments);
        std::ranges::for_each(input.warnings, arguments.observer.warn);
        try {
            return training::cases_like(input.measurements, arguments.text("cores"));
        } catch (const InputError& error) {
            throw InputError(*path + ": " + error.what());
        }
    }
    if (arguments.has("cores")) {
        throw InputError("--cores goes with --like. A scenario has its own rule for costs");
    }
    if (const auto path = arguments.text("corpus")) {
        return training::cases_in_corpus(*path);
    }
    const auto scenario = arguments.text("scenario");
    return scenario ? training::cases_of(synth::load_scenario(*scenario))
                    : training::general_cases(read_replays(arguments));
}

training::TrainingOptions training_options(const Arguments& arguments, const std::string& out) {
    training::TrainingOptions options{.checkpoint = out + ".checkpoint", .resume = arguments.has("resume")};
    const bool specialises = arguments.has("scenario") || arguments.has("like");
    auto starts = arguments.texts("start");
    if (starts.empty()) {
        starts = {specialises ? "shipped" : "ladder"};
    }
    constexpr std::array teachers{"ladder", "largest", "greedy", "distilled"};
    if (starts.size() == 1 && std::ranges::count(teachers, starts.front()) > 0) {
        options.teacher =
            std::dynamic_pointer_cast<const agent::RunByRun>(std::shared_ptr(agent::make_strategy(starts.front())));
        options.imitation_episodes = arguments.integer("imitation", 1, 100'000).value_or(options.imitation_episodes);
    } else if (arguments.has("imitation")) {
        throw InputError("--imitation goes with a strategy to start from, as in --start greedy");
    } else if (starts.size() > 1 || starts.front() != "random") {
        std::vector<agent::Policy> policies;
        policies.reserve(starts.size());
        for (const auto& start : starts) {
            policies.push_back(start == "shipped" ? agent::shipped_policy() : agent::read_policy(start));
        }
        options.start = agent::Policy::mean(policies);
    }
    options.episodes = arguments.integer("episodes", 0, most_episodes).value_or(options.episodes);
    options.validation_cases = arguments.integer("validation", 0, 1'000'000).value_or(options.validation_cases);
    options.validations = arguments.integer("validations", 1, 1000).value_or(options.validations);
    options.rate = arguments.share("rate").value_or(options.rate);
    for (const auto& [name, share] :
         {std::pair{"earlier", &options.extras.earlier_runs}, std::pair{"short-share", &options.extras.progress}}) {
        *share = arguments.text(name) == "0" ? 0 : arguments.share(name).value_or(*share);
    }
    std::vector<Measurements> codes;
    for (const auto& path : arguments.texts("marks")) {
        codes.push_back(read_input(path, arguments).measurements);
    }
    options.extras.courses = codes.empty() ? synth::Courses() : synth::Courses(codes);
    options.seed = arguments.integer("seed", 0).value_or(0);
    options.device = arguments.choice("device", {"cpu", "cuda"});
    return options;
}

report::Table curve_table(const std::vector<training::CurvePoint>& curve) {
    report::Table table;
    for (const char* title : {"episodes", "reward", "over greedy", "95% margin", "within 5%", "greedy within 5%"}) {
        table.columns.push_back({title, report::Align::right});
    }
    for (const auto& [episodes, agent, greedy, margin] : curve) {
        table.rows.push_back({std::to_string(episodes), fmt::format("{:.3f}", agent.reward),
                              fmt::format("{:.3f}", agent.reward - greedy.reward), fmt::format("{:.3f}", margin),
                              fmt::format("{:.1f}%", 100 * agent.hits), fmt::format("{:.1f}%", 100 * greedy.hits)});
    }
    return table;
}

std::string curve_svg(const std::vector<training::CurvePoint>& curve) {
    LineChart chart{"Learning curve", {"episodes"}, {"reward on unseen studies"}, {{"agent"}, {"greedy", {}, true}}};
    for (const auto& [episodes, agent, greedy, margin] : curve) {
        const auto x = static_cast<double>(episodes);
        chart.lines[0].points.push_back({x, agent.reward, agent.reward - margin, agent.reward + margin});
        chart.lines[1].points.push_back({x, greedy.reward});
    }
    return report::to_svg(chart);
}

/// A line for each new point of the curve, and every ten seconds between them.
class TrainingLog {
public:
    TrainingLog(Observer observer, std::int64_t episodes) : observer_(std::move(observer)), episodes_(episodes) {}

    void operator()(const training::Progress& progress) {
        const auto now = std::chrono::steady_clock::now();
        if (progress.curve.size() == points_ && now - last_ < std::chrono::seconds(10)) {
            return;
        }
        auto line =
            fmt::format("{} of {} episodes, {:.0f} s", progress.episodes, std::max(progress.episodes, episodes_),
                        std::chrono::duration<double>(now - start_).count());
        if (progress.curve.size() > points_) {
            const auto& point = progress.curve.back();
            line += fmt::format(": reward {:.3f}, greedy {:.3f}", point.agent.reward, point.greedy.reward);
        }
        observer_.say(line);
        points_ = progress.curve.size();
        last_ = now;
    }

private:
    Observer observer_;
    std::int64_t episodes_;
    std::size_t points_ = 0;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::chrono::steady_clock::time_point last_ = start_;
};

Result run_train(const Arguments& arguments) {
    const auto out = arguments.text("out").value_or("trained.policy");
    const auto curve = arguments.text("curve");
    const auto options = training_options(arguments, out);
    const auto source = training_cases(arguments);
    for (const auto& path : {out, curve.value_or(out)}) {
        formats::check_output(path, arguments.has("force"));
    }
    const auto [policy, progress] = training::train(source, options, TrainingLog(arguments.observer, options.episodes));

    const auto amount = fmt::format("{} episodes, {} runs", progress.episodes, progress.runs);
    formats::write_file(out, agent::policy_text(policy, fmt::format("seed {}, {}", options.seed, amount)));
    const auto table = curve_table(progress.curve);
    if (curve) {
        formats::write_file(*curve, curve->ends_with(".svg") ? curve_svg(progress.curve) : table.csv());
    }
    return printed(arguments, fmt::format("{}Wrote {}: {}.\n", table.rows.empty() ? "" : table.text() + "\n",
                                          report::printable(out), amount));
}

}  // namespace

Command train_command() {
    return {
        .name = "train",
        .summary = "Train a policy that picks runs",
        .example = "scalescout train --scenario strong-scaling --episodes 5000 --out strong.policy",
        .options = with_input_options({
            {"out", "FILE", "Where to write the policy (default trained.policy); FILE.checkpoint goes beside it"},
            {"scenario", "NAME", "A preset or a scenario file to train on (default: a general mix)"},
            {"replay", "FILE", "Add studies on these real measurements to the general mix", true},
            {"like", "FILE", "Train on applications like these measurements"},
            {"cores", "PARAMETER", "With --like: the parameter that counts the cores of a run"},
            {"corpus", "FILE", "Train on the applications of a corpus from `scalescout synth`"},
            {"start", "FROM",
             "Start from a strategy to imitate (default: ladder), shipped (the default when specialising), random, or "
             "the average of policy files",
             true},
            {"imitation", "N", "How many of that strategy's studies to imitate (default 3000)"},
            {"episodes", "N", "Studies to learn from, rounded up to whole batches (default 20000)"},
            {"earlier", "SHARE", "The share of studies that start from earlier runs (default 10%)"},
            {"short-share", "SHARE", "The share of studies whose runs may be stopped early (default 40%)"},
            {"marks", "FILE", "Model the progress of most such runs on the real marks in FILE", true},
            {"rate", "RATE", "The learning rate at the start (default 0.001)"},
            {"validation", "N", "Test on this many unseen studies for each point of the learning curve (default 300)"},
            {"validations", "N", "How often to test during training (default 4)"},
            {"curve", "FILE", "Write the learning curve as CSV, or as a chart if FILE ends in .svg"},
            force_option(),
            {"resume", "", "Go on from the checkpoint"},
            {"device", "DEVICE", "cpu or cuda, for the learner"},
            {"seed", "S", "Seed of the weights and the studies (default 0)"},
        }),
        .answer = run_train};
}

}  // namespace scalescout::api
