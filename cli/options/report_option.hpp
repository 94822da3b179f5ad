#pragma once

#include <scalescout/fit.hpp>

#include <string>
#include <vector>

#include "cli/command.hpp"
#include "report/html/page.hpp"
#include "study/plan.hpp"
#include "study/study.hpp"
#include "study/variants.hpp"

namespace scalescout::cli {

[[nodiscard]] Option report_option();

/// Throws if the page that --report asks for could not be written. Call it before the work.
void check_report(const Arguments& arguments);

/// These do nothing without --report.
void write_report(const Arguments& arguments, const report::html::Page& page);
/// `measured` must be aligned with the study, which is the first operand.
void write_study_report(const Arguments& arguments, const Variants& variants, const Measurements& measured,
                        const FitOptions& options, const Plan& plan, std::vector<report::Section> tables = {});

}  // namespace scalescout::cli
