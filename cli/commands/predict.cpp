#include <scalescout/saved.hpp>

#include <algorithm>

#include "cli/command.hpp"
#include "cli/options/fit_options.hpp"
#include "cli/options/jobs_option.hpp"
#include "cli/options/output.hpp"
#include "cli/options/save_option.hpp"
#include "report/fit/fit_formats.hpp"
#include "report/fit/summarize.hpp"

namespace scalescout::cli {
namespace {

int run_predict(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json", "csv", "latex", "python"});
    const double level = arguments.share("level").value_or(0.9);
    const auto top = static_cast<std::size_t>(arguments.integer("top", 1).value_or(INT64_MAX));
    check_saving(arguments);
    auto [fitting, models, warnings] = load(arguments.operands[0]);
    const auto& measurements = fitting.measurements;
    if (const auto path = arguments.text("save")) {
        save(*path, fitting, models);
    }
    if (auto jobs = read_job_table(arguments, measurements)) {
        std::ranges::for_each(warnings, warn);
        show_jobs(arguments, std::move(*jobs), {measurements, models, warnings});
        return 0;
    }
    auto result = report::summarize_fit(measurements, std::move(models), read_targets(arguments, measurements), level);
    result.warnings.insert(result.warnings.begin(), warnings.begin(), warnings.end());
    std::ranges::for_each(result.warnings, warn);
    report::keep_leading(result, top, 0);
    print(format == "text" ? report::fit_text(result) : report::fit_export(result, format));
    return 0;
}

}  // namespace

Command predict_command() {
    return {
        .name = "predict",
        .summary = "Predict with models that `fit --save` wrote",
        .operands = {"MODELS"},
        .example = "scalescout predict model.json --at p=1024,n=9000",
        .options = with_jobs_options({
            {"at", "POINTS", "Predict here, as in p=1024,n=9000, or p=256,512, or p=64..4096 in doublings", true},
            {"level", "SHARE", "The probability that an interval holds the true mean (default 0.9)"},
            {"top", "COUNT", "Show only the leading regions of each metric"},
            {"save", "FILE.json", "Also save the models again, in the present format"},
            force_option(),
            {"format", "FORMAT", "text (default), json, csv, latex or python"},
        }),
        .run = run_predict,
    };
}

}  // namespace scalescout::cli
