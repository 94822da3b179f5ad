#include "cli/command.hpp"
#include "cli/options/output.hpp"
#include "cli/options/prior_option.hpp"
#include "cli/options/report_option.hpp"
#include "cli/studies/study_option.hpp"
#include "cli/studies/study_output.hpp"
#include "runner/runners.hpp"

namespace scalescout::cli {
namespace {

int show_status(const Arguments& arguments) {
    check_report(arguments);
    const auto [recipe, path, line] = given_study(arguments);
    const runner::StudyFolder folder(recipe, path);
    auto open_runs = folder.open_runs();
    const auto silence = runner::Runners(recipe).look(open_runs);
    show_study(arguments, folder, open_runs, study_fit_options(arguments, recipe.study()), silence);
    return 0;
}

}  // namespace

Command status_command() {
    return {.name = "status",
            .summary = "Show a study's runs, what they cost, and its prediction so far",
            .operands = {"STUDY"},
            .example = "scalescout status study.toml",
            .options = {folder_option(),
                        prior_option(),
                        {"format", "FORMAT", "text (default) or json"},
                        report_option(),
                        force_option()},
            .run = show_status};
}

}  // namespace scalescout::cli
