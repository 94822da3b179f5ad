#include "formats/measurements/select.hpp"

#include <algorithm>

#include "base/option_name.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/measurements/filter.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

std::vector<std::size_t> positions(const Source& source, const std::vector<std::string>& wanted,
                                   const std::vector<std::string>& known, std::string_view what) {
    std::vector<std::size_t> found;
    for (const auto& name : wanted) {
        found.push_back(find_name(known, name));
        if (found.back() == std::string::npos) {
            source.fail(0, "there is no {} {}. Choose from {}", what, in_quotes(name), name_list(known));
        }
    }
    return found;
}

void keep_metrics(const Source& source, Measurements& measured) {
    if (source.options.metrics.empty() || measured.series.empty()) {
        return;
    }
    KeyIndex index;
    std::vector<std::string> known;
    for (const auto& series : measured.series) {
        if (index(series.metric) == known.size()) {
            known.push_back(series.metric);
        }
    }
    const auto kept = positions(source, source.options.metrics, known, "metric");
    std::erase_if(measured.series,
                  [&](const Series& series) { return std::ranges::count(kept, index(series.metric)) == 0; });
}

/// Copies the samples, courses and runs that meet the conditions, onto the parameters that stay.
class Selection {
public:
    Selection(Source& source, const Measurements& all) : source_(source), all_(all) {
        for (const auto& series : all.series) {
            for (const auto& label : series.categories) {
                if (std::ranges::count(categories_, label.first) == 0) {
                    categories_.push_back(label.first);
                }
            }
        }
        auto parameters = all.parameters;
        for (const auto& name : source.options.categories) {
            if (find_name(categories_, name) == std::string::npos) {
                apart_.push_back(positions(source, {name}, all.parameters, "parameter or category")[0]);
                std::erase(parameters, all.parameters[apart_.back()]);
            }
        }
        const auto& wanted = source.options.parameters;
        axes_ = positions(source, wanted.empty() ? parameters : wanted, all.parameters, "parameter");
        if (axes_.empty()) {
            source.fail(0, "no parameter is left. Name fewer in {}", option_name("categories"));
        }
    }

    Measurements run() {
        auto fields = all_.parameters;
        fields.insert(fields.end(), {"value", "region", "metric"});
        fields.insert(fields.end(), categories_.begin(), categories_.end());
        const Filter filter(source_, fields, all_.parameters.size() + 1);
        std::vector<std::string> names(axes_.size());
        std::ranges::transform(axes_, names.begin(), [&](std::size_t axis) { return all_.parameters[axis]; });
        Collector collector(source_, names);
        run_numbers_.assign(all_.runs.size(), no_run);
        for (const auto& series : all_.series) {
            copy_series(series, filter, collector);
        }
        const std::vector<std::string_view> no_texts(categories_.size() + 2);
        for (std::uint32_t run = 0; run < all_.runs.size(); ++run) {
            if (all_.runs[run].status != Status::ok && filter.accepts(fields_at(all_.runs[run].point, 0), no_texts)) {
                copy_run(run, collector);
            }
        }
        auto kept = collector.finish();
        for (const auto axis : all_.parameter_units.empty() ? std::span<std::size_t>{} : axes_) {
            kept.parameter_units.push_back(all_.parameter_units[axis]);
        }
        if (kept.series.empty() && !all_.series.empty()) {
            Filter::fail_as_empty(source_);
        }
        if (merged_) {
            source_.warn(0, "points that differ only outside {} count as repetitions. Pick one with {}",
                         option_name("params"), option_name("where"));
        }
        return kept;
    }

private:
    std::span<const double> fields_at(std::uint32_t point, double value) {
        numbers_ = all_.points[point];
        numbers_.push_back(value);
        return numbers_;
    }

    std::uint32_t copy_point(std::uint32_t point, Collector& collector) {
        point_.resize(axes_.size());
        std::ranges::transform(axes_, point_.begin(), [&](std::size_t axis) { return all_.points[point][axis]; });
        const auto number = collector.point(point_, 0);
        origins_.resize(std::max<std::size_t>(origins_.size(), number + 1), point);
        merged_ = merged_ || (apart_.empty() && origins_[number] != point);
        return number;
    }

    std::uint32_t copy_run(std::uint32_t run, Collector& collector) {
        if (run != no_run && run_numbers_[run] == no_run) {
            run_numbers_[run] = static_cast<std::uint32_t>(collector.runs().size());
            collector.runs().push_back(all_.runs[run]);
            collector.runs().back().point = copy_point(all_.runs[run].point, collector);
        }
        return run == no_run ? no_run : run_numbers_[run];
    }

    void copy_series(const Series& series, const Filter& filter, Collector& collector) {
        std::vector<std::string_view> texts{series.region, series.metric};
        for (const auto& name : categories_) {
            const auto label = std::ranges::find(series.categories, name, &Labels::value_type::first);
            texts.push_back(label == series.categories.end() ? std::string_view{} : label->second);
        }
        auto labels = series.categories;
        const auto copy_if_accepted = [&](auto item, double value, auto add) {
            if (!filter.accepts(fields_at(item.point, value), texts)) {
                return;
            }
            labels.resize(series.categories.size());
            for (const auto axis : apart_) {
                labels.emplace_back(all_.parameters[axis], exact_number(all_.points[item.point][axis]));
            }
            const auto copy = collector.series(series.region, series.metric, labels);
            collector.nest(copy, series.inclusive, series.indent);
            item.point = copy_point(item.point, collector);
            item.run = copy_run(item.run, collector);
            (collector.*add)(copy, std::move(item), series.unit);
        };
        for (const auto& sample : series.samples) {
            copy_if_accepted(sample, sample.value, &Collector::add);
        }
        for (const auto& course : series.courses) {
            copy_if_accepted(course, course.marks.back().value, &Collector::add_course);
        }
    }

    Source& source_;
    const Measurements& all_;
    std::vector<std::string> categories_;
    std::vector<std::size_t> axes_;
    /// The parameters that become categories.
    std::vector<std::size_t> apart_;
    std::vector<std::uint32_t> run_numbers_;
    std::vector<std::uint32_t> origins_;
    std::vector<double> numbers_;
    Point point_;
    bool merged_ = false;
};

}  // namespace

void select(ReadResult& result, const std::string& name, const ReadOptions& options) {
    Source source{.name = name, .options = options};
    keep_metrics(source, result.measurements);
    if (!options.where.empty() || !options.parameters.empty() || !options.categories.empty()) {
        result.measurements = Selection(source, result.measurements).run();
    }
    result.warnings.insert(result.warnings.end(), source.warnings.begin(), source.warnings.end());
}

}  // namespace scalescout::formats
