#include "experiments/classify/read_changes.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "base/text.hpp"
#include "experiments/classify/embedding.hpp"

namespace scalescout::tuning {
namespace {

using formats::DataColumn;
using formats::DataTable;

constexpr std::size_t most_feature_categories = 100;

const DataColumn* column_for(const DataTable& table, const std::optional<std::string>& named, std::string_view usual) {
    if (named) {
        return &table.at(*named);
    }
    for (const auto name : split(usual, " ")) {
        if (const auto* column = table.find(name)) {
            return column;
        }
    }
    return nullptr;
}

/// Numbers the distinct texts in the order in which they first occur. "Loop3" is "loop3", or that group would leak.
std::vector<std::size_t> number_texts(const DataColumn& column) {
    std::map<std::string, std::size_t> numbers;
    std::vector<std::size_t> result(column.texts.size());
    std::ranges::transform(column.texts, result.begin(), [&](const std::string& text) {
        return numbers.try_emplace(lowercase(text), numbers.size()).first->second;
    });
    return result;
}

std::vector<double> speedups_in(const DataTable& table, const DataColumn& column) {
    for (std::size_t row = 0; row < table.rows(); ++row) {
        if (!column.is_numeric() || !std::isfinite(column.numbers[row]) || column.numbers[row] <= 0) {
            throw InputError(fmt::format(
                "{}:{}: {} in column {} is no speed-up. Give the old time divided by the new, or remove the row",
                table.name, table.lines[row], in_quotes(column.texts[row]), in_quotes(column.name)));
        }
    }
    if (column.unit == "%") {
        throw InputError(fmt::format("{}: column {} is in percent. Give the old time divided by the new, as in 1.25",
                                     table.name, in_quotes(column.name)));
    }
    return column.numbers;
}

std::vector<const DataColumn*> feature_columns(const DataTable& table, const ChangeColumns& columns,
                                               const std::vector<const DataColumn*>& taken) {
    std::vector<const DataColumn*> chosen;
    const auto choose_all = [&](const auto& matches) {
        for (const auto& column : table.columns) {
            if (matches(column.name) && std::ranges::count(taken, &column) == 0) {
                chosen.push_back(&column);
            }
        }
    };
    if (columns.features.empty()) {
        choose_all([](const std::string& name) { return !name.empty() && !name.starts_with("meta_"); });
    }
    for (const auto& name : columns.features) {
        const std::size_t before = chosen.size();
        if (name.ends_with('*')) {
            choose_all([&](const std::string& own) { return own.starts_with(name.substr(0, name.size() - 1)); });
        } else if (&table.at(name) != taken.front()) {
            chosen.push_back(&table.at(name));
        }
        if (chosen.size() == before) {
            throw InputError(
                fmt::format("{}: {} names no column but the speed-up or a label. Leave it out of --features",
                            table.name, in_quotes(name)));
        }
    }
    return chosen;
}

Eigen::MatrixXd column_per_number(const std::vector<std::size_t>& numbers) {
    const auto width = static_cast<Eigen::Index>(std::ranges::max(numbers) + 1);
    Eigen::MatrixXd marks = Eigen::MatrixXd::Zero(std::ssize(numbers), width);
    for (Eigen::Index row = 0; row < marks.rows(); ++row) {
        marks(row, static_cast<Eigen::Index>(numbers[row])) = 1;
    }
    return marks;
}

Eigen::MatrixXd encode_column(const DataTable& table, const DataColumn& column) {
    const auto rows = static_cast<Eigen::Index>(table.rows());
    if (column.is_numeric()) {
        return Eigen::VectorXd::Map(column.numbers.data(), rows).unaryExpr([](double value) {
            return std::isfinite(value) ? value : NAN;
        });
    }
    const auto numbers = number_texts(column);
    const std::size_t count = std::ranges::max(numbers) + 1;
    if (count > most_feature_categories) {
        throw InputError(fmt::format(
            "{}: column {} has {} different texts, and the limit is {}. Embed it with --code, or leave it out with "
            "--features",
            table.name, in_quotes(column.name), count, most_feature_categories));
    }
    return column_per_number(numbers);
}

Eigen::MatrixXd embed_column(const DataColumn& column) {
    Eigen::MatrixXd embeddings(std::ssize(column.texts), embedding_size);
    for (Eigen::Index row = 0; row < embeddings.rows(); ++row) {
        embeddings.row(row) = embed_code(column.texts[row]);
    }
    return embeddings;
}

void append_features(Changes& changes, const std::string& name, const Eigen::MatrixXd& more) {
    changes.features.conservativeResize(more.rows(), changes.features.cols() + more.cols());
    changes.features.rightCols(more.cols()) = more;
    changes.feature_names.push_back(name);
}

/// Adds the changes of one table, and returns their configurations.
std::vector<std::size_t> add_knob_changes(const TuningTable& table, std::size_t knob, std::size_t application,
                                          Changes& changes) {
    const std::size_t first_group = changes.groups.empty() ? 0 : changes.group_count();
    std::map<std::size_t, std::size_t> groups;
    std::vector<std::size_t> changed;
    for (std::size_t index = 0; index < table.space.size(); ++index) {
        Configuration plain = table.space[index];
        plain[knob] = 0;
        const std::size_t before = table.space.find(plain).value_or(index);
        if (const double speedup = table.mean(before) / table.mean(index); before != index && !std::isnan(speedup)) {
            changed.push_back(index);
            changes.speedups.push_back(speedup);
            changes.groups.push_back(groups.try_emplace(before, first_group + groups.size()).first->second);
            changes.applications.push_back(application);
        }
    }
    return changed;
}

}  // namespace

Changes read_changes(const DataTable& table, const ChangeColumns& columns, std::vector<std::string>& warnings) {
    const auto* speedup = column_for(table, columns.speedup, "speedup speed-up speed_up");
    if (speedup == nullptr || table.rows() == 0) {
        throw InputError(fmt::format(
            "{}: there are no speed-ups. Name their column with --speedup or, for a table of timings, the parameter "
            "to change with --change",
            table.name));
    }
    const auto* group = column_for(table, columns.group, "group loop kernel");
    const auto* application = column_for(table, columns.application, "application app benchmark program");
    const auto* code = column_for(table, columns.code, "");
    Changes changes{.speedups = speedups_in(table, *speedup)};
    changes.applications = application != nullptr ? number_texts(*application) : std::vector<std::size_t>(table.rows());
    if (group != nullptr) {
        changes.groups = number_texts(*group);
    } else {
        changes.groups.resize(table.rows());
        std::iota(changes.groups.begin(), changes.groups.end(), 0);
        warnings.push_back(fmt::format(
            "{}: no column names the loop or kernel, so each row is a group. If rows share one, the accuracy is "
            "overstated: name the column with --group",
            table.name));
    }
    for (const auto* column : feature_columns(table, columns, {speedup, group, application, code})) {
        append_features(changes, column->name, encode_column(table, *column));
    }
    if (code != nullptr) {
        append_features(changes, code->name, embed_column(*code));
    }
    if (changes.features.cols() == 0) {
        throw InputError(fmt::format("{}: no column is left as a feature. Add some, or pass --code", table.name));
    }
    return changes;
}

Changes changes_of_knob(std::span<const TuningTable> tables, std::span<const std::string> files,
                        const std::string& knob) {
    Changes changes;
    for (std::size_t application = 0; application < tables.size(); ++application) {
        const Space& space = tables[application].space;
        try {
            const auto names = space.names();
            const std::size_t place = find_name(names, knob);
            if (place == std::string::npos) {
                throw InputError(
                    fmt::format("there is no parameter {}. Change one of: {}", in_quotes(knob), name_list(names)));
            }
            const auto changed = add_knob_changes(tables[application], place, application, changes);
            if (changed.empty()) {
                throw InputError(fmt::format("no configuration was measured with both {}={} and another value of it",
                                             knob, space.knobs()[place].values.front()));
            }
            const Eigen::MatrixXd more = space.features_like(tables.front().space)(changed, Eigen::all);
            changes.features.conservativeResize(changes.features.rows() + more.rows(), more.cols());
            changes.features.bottomRows(more.rows()) = more;
        } catch (const InputError& error) {
            throw InputError(fmt::format("{}: {}", files[application], error.what()));
        }
    }
    changes.feature_names = tables.front().space.names();
    if (tables.size() > 1) {
        append_features(changes, "table", column_per_number(changes.applications));
    }
    return changes;
}

}  // namespace scalescout::tuning
