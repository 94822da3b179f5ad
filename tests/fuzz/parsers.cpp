// The entry point of libFuzzer. $FUZZ_PARSER says what the input is: see scripts/fuzz.
#include <scalescout/error.hpp>

#include <cmath>
#include <cstdlib>
#include <fstream>

#include "formats/read_as.hpp"
#include "formats/settings/study_file.hpp"
#include "tests/formats/samples.hpp"

namespace {

using namespace scalescout;

Measurements parsed(std::string_view parser, const std::string& bytes) {
    const auto first_line = bytes.substr(0, bytes.find('\n'));
    const auto rest = bytes.substr(first_line.size());
    if (parser == "studies") {
        std::ofstream("study.toml", std::ios::binary) << bytes;
        (void)formats::read_study("study.toml");
        return {};
    }
    const auto options = parser == "logs"         ? ReadOptions{.extract = {first_line}}
                         : parser == "conditions" ? ReadOptions{.where = {first_line}}
                                                  : ReadOptions{};
    const auto input = parser == "workbooks"                        ? testing::workbook_with(bytes)
                       : parser == "logs" || parser == "conditions" ? rest
                                                                    : bytes;
    return formats::read_bytes(input, "input", options).measurements;
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
    static const char* const parser = std::getenv("FUZZ_PARSER");
    const auto measured = parsed(parser != nullptr ? parser : "", {data, size});
    for (const auto& series : measured.series) {
        for (const auto& sample : series.samples) {
            if (!std::isfinite(sample.value) || measured.points.at(sample.point).size() != measured.parameters.size()) {
                std::abort();
            }
        }
    }
    return 0;
} catch (const InputError&) {
    return 0;
}
