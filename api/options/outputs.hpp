#pragma once

#include <string>
#include <vector>

#include "api/command.hpp"
#include "report/html/page_content.hpp"

namespace scalescout::api {

/// For every command that writes a file which the user names.
[[nodiscard]] Option force_option();

/// Writes the file that `option` names, if it is given.
void write_if_named(const Arguments& arguments, std::string_view option, const std::function<std::string()>& text);

/// `options`, followed by --figure, --axes and --force.
[[nodiscard]] std::vector<Option> with_figure_options(std::vector<Option> options);

/// Throws if the file that --figure names could not be written. Call it before the work.
void check_figure(const Arguments& arguments);

/// Does nothing without --figure.
void write_figure(const Arguments& arguments, const std::vector<LineChart>& charts);

/// The document, whose charts are its figure.
[[nodiscard]] Result with_figure(const Arguments& arguments, report::Document document);

[[nodiscard]] Option report_option();

/// Throws if the page that --report asks for could not be written. Call it before the work.
void check_report(const Arguments& arguments);

/// Adds what the models predict and, unless the page has them, the culprits. Does nothing without --report.
void write_report(const Arguments& arguments, report::html::Page page);

/// The same two for --save.
void check_saving(const Arguments& arguments);
void save_models(const Arguments& arguments, Input& input);

/// The formula for mathematics mode, without the dollar signs.
[[nodiscard]] std::string latex_of(const Model& model);

/// Throws InputError if the file cannot be written, or, without `force`, if it is not one of scalescout's.
void check_output(const std::string& path, bool force);

}  // namespace scalescout::api
