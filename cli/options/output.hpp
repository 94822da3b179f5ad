#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "report/answers/document.hpp"

namespace scalescout::cli {

/// For every command that writes a file which the user names.
[[nodiscard]] Option force_option();

/// `options`, followed by --figure, --axes and --force.
[[nodiscard]] std::vector<Option> with_figure_options(std::vector<Option> options);

/// Throws if the file that --figure names could not be written. Call it before the work.
void check_figure(const Arguments& arguments);

/// Does nothing without --figure.
void write_figure(const Arguments& arguments, const std::vector<report::LineChart>& charts);

/// Shows the warnings and the answer, writes the figure, and gives the exit code.
[[nodiscard]] int present(const Arguments& arguments, const report::Document& document, std::string_view format);

/// A gate's limit, as in "10%" or "0.1". Unlike a share, it may be 0, or 100% and more.
[[nodiscard]] std::optional<double> read_allowance(const Arguments& arguments, std::string_view name);

}  // namespace scalescout::cli
