#include "formats/tools/google_benchmark.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "base/expression.hpp"
#include "base/text.hpp"
#include "formats/text/number.hpp"

namespace scalescout::formats {
namespace {

/// Larger values of an argument are sizes, whatever their labels.
constexpr double largest_enumerator = 32;

struct Instance {
    std::size_t row = 0;
    std::string function;
    /// As in "/real_time".
    std::string settings;
    std::vector<std::pair<std::string, double>> arguments;
    Labels categories;
};

/// What one registration, such as BENCHMARK(f)->Range(8, 512), ran.
using Family = std::vector<Instance>;

/// Releases before 1.2 wrote 4096 as "4k".
std::optional<double> argument_value(std::string_view text) {
    const auto power = text.empty() ? std::string_view::npos : std::string_view("kMG").find(text.back());
    const auto value = parse_plain(text.substr(0, text.size() - (power < 3 ? 1 : 0)));
    const double scaled = std::ldexp(value.value_or(NAN), power < 3 ? 10 * static_cast<int>(power + 1) : 0);
    return std::isfinite(scaled) ? std::optional{scaled} : std::nullopt;
}

std::string unnamed_argument(std::size_t count) {
    return count == 1 ? "n" : fmt::format("n{}", count);
}

/// Makes "f<100>" the function "f<{n}>" with an argument.
void take_template_arguments(Instance& instance) {
    auto& name = instance.function;
    for (auto at = name.find('<'); at != std::string::npos; at = name.find_first_of("<, ", at + 1)) {
        const auto length = name.find_first_not_of("0123456789", at + 1) - (at + 1);
        if (length > 0 && length < 16 && name.find_first_of(">,", at + 1) == at + 1 + length) {
            instance.arguments.emplace_back(unnamed_argument(instance.arguments.size() + 1),
                                            *parse_plain(name.substr(at + 1, length)));
            name.replace(at + 1, length, "{" + instance.arguments.back().first + "}");
        }
    }
}

/// A name is the function, then its arguments and settings, with "/" between them.
Instance parse_instance(std::size_t row, std::string_view name) {
    Instance instance{row};
    std::size_t unnamed = 0;
    for (const auto piece : split(name, "/")) {
        const auto colon = piece.rfind(':');
        const auto label = colon == std::string_view::npos ? std::string_view{} : piece.substr(0, colon);
        const auto value = argument_value(piece.substr(colon + 1));
        if (instance.function.empty()) {
            instance.function = piece;
        } else if (is_one_of(label, "min_time min_warmup_time repeats") ||
                   is_one_of(piece, "real_time manual_time process_time")) {
            instance.settings.append("/").append(piece);
        } else if (value) {
            instance.arguments.emplace_back(label.empty() ? unnamed_argument(++unnamed) : std::string(label), *value);
        } else {
            instance.function.append("/").append(piece);
        }
    }
    if (instance.arguments.empty()) {
        take_template_arguments(instance);
    }
    return instance;
}

/// The repetitions of each benchmark, or its mean where only aggregates were reported.
std::vector<Family> list_families(const Sheet& sheet) {
    std::vector<Family> families;
    std::map<std::string, std::size_t> numbers;
    std::set<std::string> repeated;
    for (std::size_t row = 0; row < sheet.rows(); ++row) {
        auto name = sheet.cell(row, "run_name");
        auto aggregate = sheet.cell(row, "aggregate_name");
        if (name.empty()) {  // CSV, and releases before 1.5, mark an aggregate only in its name
            name = sheet.cell(row, "name");
            if (const auto gap = name.rfind('_');
                gap != std::string_view::npos && is_one_of(name.substr(gap + 1), "mean median stddev cv BigO RMS")) {
                aggregate = name.substr(gap + 1);
                name = name.substr(0, gap);
            }
        }
        const auto index = sheet.cell(row, "family_index");
        const bool is_first = repeated.insert(fmt::format("{} {}", index, name)).second;
        if (aggregate.empty() || (aggregate == "mean" && is_first)) {
            auto instance = parse_instance(row, name);
            const auto key = fmt::format("{} {}{}", index, instance.function, instance.settings);
            const auto number = numbers.try_emplace(key, families.size()).first->second;
            families.resize(numbers.size());
            families[number].push_back(std::move(instance));
        }
    }
    return families;
}

/// Takes out the arguments that are no amounts: a fixed number of iterations, a choice with labels, or signed ones.
void settle_arguments(Family& family, const Sheet& sheet) {
    std::map<std::string, std::map<double, std::set<std::string_view>>> labels;
    std::set<std::string_view> all_labels;
    for (const auto& instance : family) {
        const auto label = *all_labels.insert(sheet.cell(instance.row, "label")).first;
        for (const auto& [name, value] : instance.arguments) {
            labels[name][value].insert(label);
        }
    }
    for (const auto& entry : labels) {
        const auto& [name, by_value] = entry;
        const bool is_choice =
            labels.size() > 1 && by_value.size() > 1 && by_value.size() == all_labels.size() && name != "threads" &&
            std::ranges::all_of(by_value, [](const auto& value) {
                return value.second.size() == 1 && value.first <= largest_enumerator &&
                       value.second.begin()->find(exact_number(value.first)) == std::string_view::npos;
            });
        const bool is_setting = name == "iterations" && by_value.size() == 1;
        if (!is_choice && !is_setting && by_value.begin()->first >= 0) {
            continue;
        }
        for (auto& instance : family) {
            const auto argument = std::ranges::find(instance.arguments, name, &std::pair<std::string, double>::first);
            if (argument == instance.arguments.end()) {
                continue;
            }
            if (!is_setting) {
                instance.categories.emplace_back(
                    is_choice ? "label" : name + " argument",
                    is_choice ? std::string(sheet.cell(instance.row, "label")) : exact_number(argument->second));
            }
            instance.arguments.erase(argument);
        }
    }
}

/// Families of one function are one region, unless they ran at the same points.
class Regions {
public:
    std::string name_of(const Family& family) {
        const auto& first = family.front();
        const auto place = [](const Instance& instance) { return std::pair{instance.arguments, instance.categories}; };
        auto name = first.function;
        for (int attempt = 1;
             std::ranges::any_of(family, [&](const auto& instance) { return points_[name].contains(place(instance)); });
             ++attempt) {
            name = attempt == 1 && first.settings != settings_[first.function]
                       ? first.function + (first.settings.empty() ? "/default" : first.settings)
                       : fmt::format("{} #{}", first.function, ++twins_[first.function] + 1);
        }
        settings_.try_emplace(first.function, first.settings);
        std::ranges::transform(family, std::inserter(points_[name], points_[name].end()), place);
        return name;
    }

private:
    std::map<std::string, std::set<std::pair<std::vector<std::pair<std::string, double>>, Labels>>> points_;
    std::map<std::string, std::string> settings_;
    std::map<std::string, int> twins_;
};

/// Before 1.9 the library divided the time by the threads. Only JSON has `threads`, and only since 1.8.4 a version.
double threads_divided_out(const Sheet& sheet, std::size_t row) {
    const auto version = sheet.cell(row, "context.library_version");
    const bool is_old = version.empty() || version.starts_with("v1.8.") || version.starts_with("1.8.");
    return is_old ? parse_plain(sheet.cell(row, "threads")).value_or(1) : 1;
}

void add_instance(SheetBuilder& result, const Instance& instance, const Sheet& sheet, const Source& source) {
    for (const auto& [name, value] : instance.arguments) {
        result.set(name, exact_number(value), {Role::parameter});
    }
    for (const auto& [name, text] : instance.categories) {
        result.set(name, text, {Role::category});
    }
    const auto row = instance.row;
    const auto unit = sheet.cell(row, "time_unit");
    const double per_second =
        1 / seconds_per(unit.empty() ? "ns" : unit, fmt::format("{}:{}: the time", source.name, sheet.lines[row]));
    for (std::size_t column = 0; column < sheet.header.size(); ++column) {
        const auto& name = sheet.header[column];
        if (name == "time" || name == "cpu_time") {
            const auto text = sheet.cell(row, column);
            const auto value = parse_plain(text);
            if (!means_missing(text) && (!value || (sheet.separator == ';' && parse_numeral(text)->ambiguous))) {
                source.fail(sheet.lines[row],
                            "{} is no time as Google Benchmark writes it. Read the file as it was written",
                            in_quotes(text));
            }
            const double factor = name == "time" ? threads_divided_out(sheet, row) : 1;
            result.set(name + " (s)", value ? exact_number(factor * *value / whole_if_near(per_second)) : "",
                       {Role::values});
        } else if (sheet.hints[column].role != Role::ignored) {
            result.set(name, sheet.cell(row, column), sheet.hints[column]);
        }
    }
}

}  // namespace

Sheet parse_benchmark_names(const Sheet& sheet, Source& source) {
    SheetBuilder result(source);
    Regions regions;
    bool has_arguments = false;
    Occurrences rescaled;
    for (auto& family : list_families(sheet)) {
        settle_arguments(family, sheet);
        const auto region = regions.name_of(family);
        for (const auto& instance : family) {
            result.add_row(sheet.lines[instance.row]);
            result.set("region", region, {Role::region});
            add_instance(result, instance, sheet, source);
            has_arguments = has_arguments || !instance.arguments.empty();
            if (threads_divided_out(sheet, instance.row) > 1) {
                rescaled.add(sheet.lines[instance.row]);
            }
        }
    }
    if (!has_arguments) {
        source.fail(0, "no benchmark ran with an argument. Add some, as with ->Range(8, 8192)");
    }
    if (rescaled.count > 0) {
        source.note(rescaled.first_line,
                    "multiplied {} time(s) by their threads, which Google Benchmark before 1.9 divides them by",
                    rescaled.count);
    }
    return result.finish();
}

}  // namespace scalescout::formats
