#include <fmt/format.h>
#include <scalescout/read.hpp>

#include <set>

#include "base/option_name.hpp"
#include "base/text.hpp"
#include "experiments/strategies/problem.hpp"
#include "formats/write.hpp"
#include "synth/course.hpp"

namespace scalescout::experiments::strategies {
namespace {

/// Each CSV file of a folder is one code.
std::vector<Measurements> read_codes(const std::filesystem::path& path) {
    std::error_code ignored;
    if (!exists(path, ignored)) {
        throw InputError(
            fmt::format("{} takes \"synthetic\", or a CSV file or folder with progress marks, and there is no {}",
                        option_name("marks"), in_quotes(path.string())));
    }
    if (!is_directory(path, ignored)) {
        return {read(path).measurements};
    }
    std::vector<Measurements> codes;
    for (const auto& file : std::set<std::filesystem::path>(std::filesystem::directory_iterator(path, ignored), {})) {
        if (file.extension() == ".csv") {
            codes.push_back(read(file).measurements);
        }
    }
    return codes;
}

}  // namespace

void add_marks(Suite& suite, const std::string& source, std::uint64_t seed) {
    const auto codes = source == "synthetic" ? std::vector<Measurements>{} : read_codes(source);
    const auto courses = source == "synthetic" ? synth::Courses() : synth::Courses(codes);
    suite.identity += " marks";
    for (const auto& code : codes) {
        suite.identity += fmt::format(" {:016x}", digest(formats::to_csv(code)));
    }
    for (std::uint64_t number = 0; auto& group : suite.groups) {
        group.problem = [plain = group.problem, courses,
                         random = Random(seed ^ digest("marks")).substream(number++)](std::size_t index) {
            auto problem = plain(index);
            problem.study.reports_progress = true;
            problem.machine = [machine = problem.machine,
                               course = courses.draw(problem.study.candidates.size(), random.substream(index))](
                                  std::size_t repeat) -> agent::Measure {
                return [measure = machine(repeat), course](std::size_t candidate, std::size_t repetition) {
                    auto observation = measure(candidate, repetition);
                    // Marks are shares of the value, and tell nothing of one that is not positive.
                    if (observation.value > 0) {
                        observation.marks = course(candidate, repetition);
                    }
                    return observation;
                };
            };
            return problem;
        };
    }
}

}  // namespace scalescout::experiments::strategies
