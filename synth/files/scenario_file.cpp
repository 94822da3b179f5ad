#include "synth/files/scenario_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "synth/case.hpp"
#include "synth/families.hpp"

namespace scalescout::synth {
namespace {

constexpr std::array<std::string_view, 3> cost_rule_names{"seconds", "processes", "nodes"};

using formats::Setting;

[[noreturn]] void refuse(const Setting& setting, std::string_view need) {
    setting.fail(fmt::format("\"{}\" {}", setting.key, need));
}

std::span<const Setting> items_of(const Setting& setting) {
    if (setting.items().empty()) {
        refuse(setting, "is empty. Give it a value or leave it out");
    }
    return setting.items();
}

template <class T>
T number_in(const Setting& setting, T least, T most) {
    const double value = setting.amount();
    if (value < least || value > most || value != static_cast<T>(value)) {
        refuse(setting,
               fmt::format("needs a {}number from {} to {}", std::is_integral_v<T> ? "whole " : "", least, most));
    }
    return static_cast<T>(value);
}

template <class T>
Range<T> range_in(const Setting& setting, T least, T most) {
    const auto ends = items_of(setting);
    const Range<T> range{number_in(ends.front(), least, most), number_in(ends.back(), least, most)};
    if (ends.size() > 2 || range.low > range.high) {
        refuse(setting, "needs one number, or a range written as [low, high]");
    }
    return range;
}

/// Positions in `names`, as values of the enumeration or index type `T`.
template <class T, class Names>
std::vector<T> choices(const Setting& setting, const Names& names) {
    std::vector<T> chosen;
    for (const auto& item : items_of(setting)) {
        const auto found = std::ranges::find(names, item.text());
        if (found == names.end()) {
            refuse(item, fmt::format("cannot be \"{}\". Choose from: {}", item.text(), fmt::join(names, ", ")));
        }
        chosen.push_back(static_cast<T>(found - names.begin()));
    }
    return chosen;
}

std::vector<double> parameter_values(const Setting& setting) {
    std::vector<double> values;
    for (const auto& item : items_of(setting)) {
        values.push_back(number_in(item, 1.0, 1e9));
    }
    return values;
}

std::vector<std::vector<double>> fixed_grid(const Setting& setting) {
    std::vector<std::vector<double>> grid;
    double points = 1;
    for (const auto& item : items_of(setting)) {
        const auto& values = grid.emplace_back(parameter_values(item));
        if (values.size() < 3 || values.size() > most_values ||
            std::ranges::adjacent_find(values, std::greater_equal{}) != values.end()) {
            refuse(item, "needs a list of 3 to 16 rising values per parameter, as in [[2, 4, 8], [10, 20, 30]]");
        }
        points *= static_cast<double>(values.size());
    }
    if (grid.size() > most_parameters || points > largest_grid) {
        refuse(setting, fmt::format("allows at most {} parameters and {} points", most_parameters, largest_grid));
    }
    return grid;
}

void apply_setting(const Setting& setting, Scenario& scenario) {
    const auto& key = setting.key;
    if (key == "parameters") {
        scenario.parameters = range_in(setting, 1, most_parameters);
    } else if (key == "families") {
        const auto names = family_names();
        scenario.families.clear();
        for (const auto index : choices<std::size_t>(setting, names)) {
            scenario.families.push_back(names[index]);
        }
    } else if (key == "coefficients") {
        scenario.coefficients = range_in(setting, 1e-30, 1e30);
    } else if (key == "noise_kinds") {
        scenario.noise_kinds = choices<NoiseKind>(setting, noise_names);
    } else if (key == "noise") {
        scenario.noise = range_in(setting, 0.0, 0.9);
        if (scenario.noise.low == 0 && scenario.noise.high > 0) {
            refuse(setting, "is drawn log-uniformly, so its range cannot start at 0. Start at 0.001");
        }
    } else if (key == "repetitions") {
        scenario.repetitions = number_in(setting, 1, most_repetitions);
    } else if (key == "value_count") {
        scenario.value_count = range_in(setting, 3, most_values);
    } else if (key == "most_points") {
        scenario.most_points = static_cast<std::size_t>(number_in(setting, 3, largest_grid));
    } else if (key == "target_steps") {
        scenario.target_steps = range_in(setting, 0, 4);
    } else if (key == "values") {
        scenario.values = fixed_grid(setting);
    } else if (key == "target") {
        scenario.target = parameter_values(setting);
    } else if (key == "cost_rules") {
        scenario.cost_rules = choices<CostRule>(setting, cost_rule_names);
    }
}

/// Unless the file says how many parameters there are, they are as many as the functions need.
void add_functions(const formats::Setting& file, const Setting& functions, Scenario& scenario) {
    if (file.find("families") != nullptr) {
        refuse(functions, "takes the place of \"families\". Leave one of them out");
    }
    const bool is_given = file.find("parameters") != nullptr || file.find("values") != nullptr;
    const int most = is_given ? scenario.parameters.low : most_parameters;
    auto names = parameter_names(most);
    for (int digit = 0; digit < 10; ++digit) {
        names.push_back(fmt::format("c{}", digit));
    }
    int needed = 1;
    for (const auto& item : items_of(functions)) {
        const auto function = item.expression(names);
        scenario.functions.push_back(function.text());
        for (int count = needed + 1; count <= most; ++count) {
            needed = function.uses(count - 1) ? count : needed;
        }
    }
    scenario.parameters = is_given ? scenario.parameters : Range<int>{needed, needed};
}

template <class Items, class Name>
std::string quoted_list(const Items& items, Name name_of) {
    std::vector<std::string_view> names(items.size());
    std::ranges::transform(items, names.begin(), name_of);
    return fmt::format("[\"{}\"]", fmt::join(names, "\", \""));
}

}  // namespace

Scenario scenario_from(const formats::Setting& file, const std::string& name) {
    file.allow_only({"preset", "parameters", "families", "noise_kinds", "noise", "repetitions", "value_count",
                     "most_points", "values", "target", "cost_rules", "target_steps", "functions", "coefficients"});
    if (file.entries().empty()) {
        throw InputError(fmt::format(R"({} is empty. Give it a setting, as in preset = "mixed")", name));
    }
    Scenario scenario;
    if (const auto* base = file.find("preset")) {
        const auto names = preset_names();
        scenario = preset(names[choices<std::size_t>(*base, names).front()]);
    }
    scenario.name = name;
    for (const auto& setting : file.entries()) {
        apply_setting(setting, scenario);
    }
    const auto fixed = static_cast<int>(scenario.values.size());
    if (file.find("values") != nullptr && file.find("parameters") == nullptr) {
        scenario.parameters = {fixed, fixed};
    }
    if (const auto* functions = file.find("functions")) {
        add_functions(file, *functions, scenario);
    }
    if (scenario.target.size() != scenario.values.size() || (fixed > 0 && scenario.parameters.high > fixed)) {
        throw InputError(fmt::format(
            "{}: a fixed grid needs a list in \"values\" and a number in \"target\" for each parameter. There are {} "
            "lists and {} numbers for up to {} parameters",
            name, fixed, scenario.target.size(), scenario.parameters.high));
    }
    return scenario;
}

Scenario read_scenario(const std::filesystem::path& path) {
    auto scenario = scenario_from(formats::read_settings(path), path.string());
    scenario.name = path.stem().string();
    return scenario;
}

Scenario load_scenario(const std::string& preset_or_path) {
    std::error_code ignored;
    const bool is_file =
        std::ranges::count(preset_names(), preset_or_path) == 0 && std::filesystem::exists(preset_or_path, ignored);
    return is_file ? read_scenario(preset_or_path) : preset(preset_or_path);
}

std::string to_toml(const Scenario& scenario) {
    const auto kinds = scenario.functions.empty()
                           ? "families = " + quoted_list(scenario.families, std::identity{})
                           : fmt::format("functions = {}\ncoefficients = [{}, {}]", scenario.functions,
                                         scenario.coefficients.low, scenario.coefficients.high);
    auto text = fmt::format(
        "parameters = [{}, {}]\n{}\nnoise_kinds = {}\nnoise = [{}, {}]\nrepetitions = {}\ncost_rules = {}\n",
        scenario.parameters.low, scenario.parameters.high, kinds,
        quoted_list(scenario.noise_kinds, [](auto kind) { return noise_names[static_cast<std::size_t>(kind)]; }),
        scenario.noise.low, scenario.noise.high, scenario.repetitions,
        quoted_list(scenario.cost_rules, [](auto rule) { return cost_rule_names[static_cast<std::size_t>(rule)]; }));
    if (!scenario.values.empty()) {
        return text + fmt::format("values = {}\ntarget = {}\n", scenario.values, scenario.target);
    }
    return text + fmt::format("value_count = [{}, {}]\nmost_points = {}\ntarget_steps = [{}, {}]\n",
                              scenario.value_count.low, scenario.value_count.high, scenario.most_points,
                              scenario.target_steps.low, scenario.target_steps.high);
}

std::string to_toml(const Study& study, const std::string& cores_rule) {
    const auto& names = study.parameters;
    std::string constraints;
    for (const auto& combination : grid_of(study.values)) {
        if (!std::ranges::binary_search(study.candidates, combination.point, {}, &Candidate::point)) {
            std::vector<std::string> differences(names.size());
            for (std::size_t axis = 0; axis < names.size(); ++axis) {
                differences[axis] = fmt::format("{} != {}", names[axis], combination.point[axis]);
            }
            constraints += fmt::format("  {:?},\n", fmt::to_string(fmt::join(differences, " or ")));
        }
    }
    std::string values;
    std::string target;
    for (std::size_t axis = 0; axis < names.size(); ++axis) {
        values += fmt::format("{:?} = {}\n", names[axis], study.values[axis]);
        target += fmt::format("{:?} = {}\n", names[axis], study.targets.front()[axis]);
    }
    const auto optional_line = [](std::string_view key, const auto& value) {
        return value ? fmt::format("{} = {}\n", key, *value) : "";
    };
    return (constraints.empty() ? "" : "constraints = [\n" + constraints + "]\n\n") +
           fmt::format("[parameters]\n{}\n[target]\n{}\n[budget]\ncores = {:?}\n", values, target, cores_rule) +
           (study.budget ? fmt::format("total = {:.17e}\n", *study.budget) : "") +
           optional_line("max_repetitions", study.max_repetitions) + optional_line("max_runs", study.max_runs);
}

}  // namespace scalescout::synth
