#include "base/option_name.hpp"

namespace scalescout {
namespace {

std::string flag_of(std::string_view name, std::string_view value) {
    // A lone mark, as in `--decimal=.`, would read as the punctuation of the sentence.
    return std::string("--").append(name).append(value.empty() ? "" : (value.size() == 1 ? "=" : " ")).append(value);
}

auto* option_wording = flag_of;

}  // namespace

std::string option_name(std::string_view name, std::string_view value) {
    return option_wording(name, value);
}

void word_options_with(std::string (*wording)(std::string_view name, std::string_view value)) {
    option_wording = wording;
}

}  // namespace scalescout
