#include "formats/table/run_finder.hpp"

#include <algorithm>
#include <cmath>

#include "base/units.hpp"

namespace scalescout::formats {

RunFinder::RunFinder(const Row& row, const Source& source, std::vector<Run>& runs, const Column* file)
    : row_(row),
      source_(source),
      all_(runs),
      elapsed_(row.only(Role::elapsed)),
      file_(row.only(Role::progress) != nullptr ? file : nullptr) {
    for (const auto role :
         {Role::run, Role::progress, Role::round, Role::elapsed, Role::cost, Role::status, Role::meta}) {
        describes_all_ = describes_all_ || row.only(role) != nullptr;
    }
    for (const auto* values : row.all(Role::values)) {
        if (same_letters(values->name, "elapsed")) {
            elapsed_ = values;
            describes_all_ = describes_all_ || row.all(Role::values).size() > 1;
        }
    }
}

std::uint32_t RunFinder::find_run(std::uint32_t point, std::uint32_t series, Status state, const Labels& labels) {
    std::uint32_t group = 0;
    for (const auto& label : labels) {
        group = groups_.of({group, words_(label.first), words_(label.second)});
    }
    const auto file = file_ != nullptr ? words_(row_.text(file_)) : 0;
    if (const auto id = row_.text(Role::run); !id.empty()) {
        // Each machine may count its runs from 1, so categories tell runs apart, unless their charge is the same.
        const auto elapsed = row_.text(Role::elapsed);
        if (const auto cost = row_.text(Role::cost); !elapsed.empty() || !cost.empty()) {
            const auto charge = charges_.of({point, words_(id), words_(elapsed), words_(cost)});
            charged_groups_.resize(charges_.size(), group);
            group = charged_groups_[charge];
        }
        return runs_.of({point, group, words_(id), file});
    }
    const auto kind = static_cast<std::uint32_t>(state);
    const auto batch = words_(row_.text(Role::round));
    const auto rep = words_(row_.text(Role::rep));
    const auto progress = state == Status::ok ? row_.number(row_.only(Role::progress)) : std::nullopt;
    const auto marked = progress ? 1 + file : 0;
    const auto cell = cells_.of({point, series, kind, batch, rep, marked});
    repetitions_.resize(cells_.size());
    if (!progress) {
        return runs_.of({point, group, kind, batch, rep, marked, repetitions_[cell]++});
    }
    reached_.resize(cells_.size());
    if (!reached_[cell].insert(*progress).second) {
        reached_[cell] = {*progress};
        ++repetitions_[cell];
    }
    return runs_.of({point, group, kind, batch, rep, marked, repetitions_[cell]});
}

void RunFinder::describe(Run& run) const {
    if (const auto round = row_.amount(row_.only(Role::round))) {
        if (*round != std::floor(*round) || *round > 1e9) {
            source_.fail(row_.line(), "the round is {}. Give a whole number", *round);
        }
        run.round = static_cast<int>(*round);
    }
    if (const auto elapsed = elapsed_ != nullptr && (elapsed_->role == Role::elapsed || row_.has_number(elapsed_))
                                 ? row_.amount(elapsed_)
                                 : std::nullopt) {
        run.elapsed = *elapsed * seconds_per(elapsed_->unit, source_.name + ": the column " + elapsed_->name);
    } else if (const auto least = run.status == Status::timeout ? row_.least_seconds() : std::nullopt) {
        run.elapsed = std::max(run.elapsed.value_or(0), *least);
    }
    if (const auto cost = row_.amount(row_.only(Role::cost))) {
        const auto factor = core_seconds_per(row_.only(Role::cost)->unit);
        if (!factor) {
            source_.fail(row_.line(), "the cost is in {}. Give it in core-seconds or core-hours",
                         in_quotes(row_.only(Role::cost)->unit));
        }
        run.cost = *cost * *factor;
    }
    for (const auto* column : row_.all(Role::meta)) {
        if (!row_.text(column).empty() && std::ranges::count(run.meta, column->name, &Labels::value_type::first) == 0) {
            run.meta.emplace_back(column->name, row_.text(column));
        }
    }
}

std::uint32_t RunFinder::record(std::uint32_t point, std::uint32_t series, Status state, const Labels& labels) {
    const auto number = find_run(point, series, state, labels);
    if (number == all_.size()) {
        all_.push_back({.point = point, .status = state, .id = std::string(row_.text(Role::run))});
        all_.back().categories = labels;
        if (state != Status::ok && all_.back().id.empty() && !row_.text(Role::region).empty()) {
            all_.back().meta.emplace_back("meta_region", row_.text(Role::region));
        }
    }
    auto& run = all_[number];
    // An outcome replaces "pending" and its expected cost, whichever row comes first.
    if (run.status == Status::pending && state != Status::pending) {
        run.cost = run.elapsed = std::nullopt;
    }
    run.status = std::min(run.status, state);
    if (state != Status::pending || run.status == Status::pending) {
        describe(run);
    }
    return number;
}

}  // namespace scalescout::formats
