#include "api/input.hpp"
#include "api/options/outputs.hpp"
#include "api/studies/commands.hpp"
#include "api/studies/study_option.hpp"
#include "api/studies/study_output.hpp"
#include "runner/runners.hpp"

namespace scalescout::api {
namespace {

Result answer_status(const Arguments& arguments) {
    arguments.check_format({"text", "json"});
    check_report(arguments);
    const auto [recipe, path, line] = given_study(arguments);
    const runner::StudyFolder folder(recipe, path);
    auto open_runs = folder.open_runs();
    const auto silence = runner::Runners(recipe).look(open_runs);
    return study_status(arguments, folder, open_runs, study_fit_options(arguments, recipe.study()), silence);
}

}  // namespace

Command status_command() {
    return {.name = "status",
            .summary = "Show a study's runs, what they cost, and its prediction so far",
            .operands = {"STUDY"},
            .example = "scalescout status study.toml",
            .options = with_fit_options({folder_option(),

                                         {"format", "FORMAT", "text (default) or json"},
                                         report_option(),
                                         force_option()}),
            .answer = answer_status};
}

}  // namespace scalescout::api
