#include "api/extrap/modeler.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "base/text.hpp"
#include "formats/text/number.hpp"

namespace scalescout::api {
namespace {

struct ModelerKey {
    std::string_view name;
    /// The modelers that take it.
    std::string_view modelers;
    std::string_view help;
};

constexpr std::array modeler_keys{
    ModelerKey{"allow_log_terms", "basic segmented refining", "False leaves logarithms out"},
    ModelerKey{"use_crossvalidation", "basic segmented refining", "False scores a term on the points it was fitted to"},
    ModelerKey{"compare_with_RSS", "basic segmented refining multi-parameter", "True ranks by RSS, not SMAPE"},
    ModelerKey{"minimum_term_contribution", "basic segmented refining", "The share that a term must reach (0.0005)"},
    ModelerKey{"poly_exponents", "basic segmented", "The powers to try, as in 1,1.5,2"},
    ModelerKey{"log_exponents", "basic segmented", "The powers of the logarithm to try"},
    ModelerKey{"retain_default_exponents", "basic segmented", "True tries the usual terms as well"},
    ModelerKey{"force_combination_exponents", "basic segmented", "True tries only products of the two lists"},
    ModelerKey{"allow_negative_exponents", "basic segmented", "True adds falling terms, for strong scaling"},
    ModelerKey{"single_parameter_point_selection", "multi-parameter", "auto, all or smallest: the lines to use"},
    ModelerKey{"allow_combinations_of_sums_and_products", "multi-parameter", "False tries one sum and one product"},
    ModelerKey{"#spm", "multi-parameter", "The modeler of each parameter: Basic or Refining"},
    ModelerKey{"#spo", "multi-parameter", "Its options, as in #spo=poly_exponents=1,2,log_exponents=0"},
};

std::string modeler_named(std::string_view flag, std::string_view text) {
    auto name = lowercase(text);
    if (name == "adaptive") {
        throw InputError(
            fmt::format("{} adaptive needs Extra-P's neural network. For noisy data use `scalescout fit`", flag));
    }
    if (!is_one_of(name, "default basic refining segmented multi-parameter")) {
        throw InputError(fmt::format(
            "{} cannot be \"{}\". Choose from: default, basic, refining, segmented, multi-parameter", flag, text));
    }
    return name;
}

/// The KEY=VALUE words for one modeler.
class ModelerSettings {
public:
    ModelerSettings(const std::vector<std::string>& words, const std::string& modeler) {
        for (const auto& word : words) {
            const auto sign = word.find('=');
            auto key = word.substr(0, sign);
            key = key == "single_parameter_modeler" ? "#spm" : (key == "single_parameter_options" ? "#spo" : key);
            const auto* const known = std::ranges::find(modeler_keys, key, &ModelerKey::name);
            if (sign == std::string::npos || known == modeler_keys.end() || !is_one_of(modeler, known->modelers)) {
                const bool inner =
                    modeler == "multi-parameter" && known != modeler_keys.end() && sign != std::string::npos;
                throw InputError(fmt::format(
                    "--options: the {} modeler does not take {}. {}", modeler, word,
                    inner ? "Write '#spo=" + word + "'" : "See: scalescout extrap --help-modeler " + modeler));
            }
            auto& value = values_[key];
            value = (key == "#spo" && !value.empty() ? value + ',' : "") + word.substr(sign + 1);
        }
    }

    [[nodiscard]] std::string text(const std::string& key, const std::string& usual = "") const {
        return values_.contains(key) ? values_.at(key) : usual;
    }

    [[nodiscard]] bool truth(const std::string& key, bool usual = false) const {
        const auto word = lowercase(text(key, usual ? "true" : "false"));
        if (!is_one_of(word, "true yes on y t 1 false no off n f 0")) {
            throw InputError(fmt::format("--options: {} needs True or False, not \"{}\"", key, text(key)));
        }
        return is_one_of(word, "true yes on y t 1");
    }

    [[nodiscard]] std::vector<double> numbers(const std::string& key) const {
        const auto list = text(key);
        std::vector<double> result;
        for (const auto word : split(list, ",")) {
            const auto slash = word.find('/');
            const auto divisor = slash == std::string_view::npos ? 1.0 : formats::parse_plain(word.substr(slash + 1));
            result.push_back(formats::parse_plain(word.substr(0, slash)).value_or(NAN) / divisor.value_or(NAN));
            if (!(std::abs(result.back()) <= 1000)) {
                throw InputError(fmt::format("--options: {} needs numbers up to 1000, not \"{}\"", key, word));
            }
        }
        return result;
    }

private:
    std::map<std::string, std::string> values_;
};

/// Splits "a=1,2,b=3" into "a=1,2" and "b=3".
std::vector<std::string> nested_settings(std::string_view text) {
    std::vector<std::string> words;
    for (const auto piece : split(text, ",")) {
        if (words.empty() || piece.find('=') != std::string_view::npos) {
            words.emplace_back(piece);
        } else {
            words.back().append(",").append(piece);
        }
    }
    return words;
}

std::vector<classic::Exponents> exponents_from(const ModelerSettings& settings) {
    auto usual =
        classic::default_exponents(settings.truth("allow_log_terms", true), settings.truth("allow_negative_exponents"));
    auto powers = settings.numbers("poly_exponents");
    auto log_powers = settings.numbers("log_exponents");
    const bool retain = settings.truth("retain_default_exponents");
    const bool only_products = settings.truth("force_combination_exponents");
    if (powers.empty() && log_powers.empty()) {
        return usual;
    }
    for (auto* list : {&powers, &log_powers}) {
        if (!only_products || list->empty()) {
            list->insert(list->begin(), 0);
        }
    }
    usual.resize(retain ? usual.size() : 0);
    for (const double power : powers) {
        for (const double log_power : log_powers) {
            if (power != 0 || log_power != 0) {
                usual.push_back({power, log_power});
            }
        }
    }
    return usual;
}

void read_line_modeler(const std::string& name, const std::vector<std::string>& words, ExtrapModeler& modeler) {
    const ModelerSettings settings(words, name == "default" ? "basic" : name);
    auto& options = modeler.options;
    if (name == "refining" || name == "segmented") {
        options.variant = name == "refining" ? classic::Variant::refining : classic::Variant::segmented;
    }
    options.exponents = exponents_from(settings);
    options.cross_validate = settings.truth("use_crossvalidation", true);
    options.terms_by_rss = settings.truth("compare_with_RSS");
    if (const auto least = settings.numbers("minimum_term_contribution"); !least.empty()) {
        options.least_contribution = least.back();
    }
    modeler.listed_exponents = settings.numbers("poly_exponents");
    std::ranges::copy(settings.numbers("log_exponents"), std::back_inserter(modeler.listed_exponents));
}

}  // namespace

classic::Measure read_extrap_measure(const Arguments& arguments) {
    if (arguments.has("median") && arguments.has("measure")) {
        throw InputError("--median and --measure exclude each other. Keep one");
    }
    const auto name = lowercase(arguments.text("measure").value_or(arguments.has("median") ? "median" : "mean"));
    constexpr std::array<std::string_view, 4> names{"mean", "median", "minimum", "maximum"};
    const auto* const found = std::ranges::find(names, name);
    if (found == names.end()) {
        throw InputError(fmt::format("--measure cannot be \"{}\". Choose from: mean, median, minimum, maximum", name));
    }
    return static_cast<classic::Measure>(found - names.begin());
}

ExtrapModeler read_extrap_modeler(const Arguments& arguments, std::size_t parameter_count) {
    ExtrapModeler modeler;
    modeler.options.measure = read_extrap_measure(arguments);
    const auto name = modeler_named("--modeler", arguments.text("modeler").value_or("default"));
    if (parameter_count < 2) {
        if (name == "multi-parameter") {
            throw InputError("--modeler multi-parameter needs several parameters, and the file has one. Drop the flag");
        }
        read_line_modeler(name, arguments.texts("options"), modeler);
        return modeler;
    }
    if (name != "default" && name != "multi-parameter") {
        throw InputError(
            fmt::format("--modeler {0} takes one parameter. For several, write --options '#spm={0}'", name));
    }
    const ModelerSettings settings(arguments.texts("options"), "multi-parameter");
    const auto inner = modeler_named("--options #spm", settings.text("#spm", "default"));
    if (inner == "segmented" || inner == "multi-parameter") {
        throw InputError(fmt::format(
            "--options #spm={} is not supported. `scalescout fit` finds changes of regime with several parameters",
            inner));
    }
    read_line_modeler(inner, nested_settings(settings.text("#spo")), modeler);
    const auto lines = settings.text("single_parameter_point_selection", "auto");
    if (!is_one_of(lines, "auto all smallest")) {
        throw InputError(
            fmt::format("--options: single_parameter_point_selection is auto, all or smallest, not \"{}\"", lines));
    }
    modeler.options.smallest_lines = lines == "smallest";
    modeler.options.mixed_structures = settings.truth("allow_combinations_of_sums_and_products", true);
    modeler.options.structures_by_rss = settings.truth("compare_with_RSS");
    return modeler;
}

std::string extrap_modeler_help(const std::string& name) {
    const auto modeler = modeler_named("--help-modeler", name);
    auto text = fmt::format("Usage: scalescout extrap ... --modeler {} --options KEY=VALUE...\n\n", modeler);
    for (const auto& key : modeler_keys) {
        if (modeler == "default" || is_one_of(modeler, key.modelers)) {
            text += fmt::format("  {:<41}{}\n", key.name, key.help);
        }
    }
    return text;
}

}  // namespace scalescout::api
