#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/option_name.hpp"
#include "base/parallel.hpp"
#include "formats/cube/folders.hpp"
#include "formats/cube/profile.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/readers.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

/// Gathers profiles into series. Without parameters, the number of threads stands in for one.
class ProfileCollector {
public:
    ProfileCollector(Source& source, const std::vector<std::string>& parameters)
        : source_(source), collector_(source, parameters.empty() ? std::vector<std::string>{"threads"} : parameters) {}

    void add(const cube::Profile& profile, const Point& values) {
        const auto& anchor = profile.anchor;
        const auto point = collector_.point(values.empty() ? Point{static_cast<double>(anchor.threads)} : values, 0);
        for (const auto& [node, metric, value, is_stored, balance] : profile.readings) {
            const auto add_as = [&](std::string_view name, double amount, std::string_view unit) {
                const auto series = collector_.series(anchor.nodes[node].path, name);
                is_stored_.resize(std::max<std::size_t>(is_stored_.size(), series + 1));
                is_stored_[series] = is_stored_[series] || is_stored;
                collector_.nest(series, source_.options.inclusive);
                collector_.add(series, {point, amount}, unit);
            };
            add_as(anchor.metrics[metric].name, value, anchor.metrics[metric].unit);
            if (cube::wants_balance(source_.options, anchor.metrics[metric])) {
                add_as(cube::balance_metric, balance, "");
            }
        }
        unreadable_.insert(profile.unreadable.begin(), profile.unreadable.end());
        unstored_.insert(anchor.unstored.begin(), anchor.unstored.end());
        for (const auto& metric : anchor.metrics) {
            metrics_.insert(metric.name);
        }
    }

    Measurements finish() {
        for (std::uint32_t series = 0; series < is_stored_.size(); ++series) {
            if (!is_stored_[series]) {
                collector_.discard(series);
            }
        }
        auto measured = collector_.finish();
        if (measured.series.empty()) {
            source_.fail(0, "holds no values{}. Its metrics are {}",
                         source_.options.metrics.empty() ? "" : fmt::format(" of those in {}", option_name("metrics")),
                         name_list(std::vector(metrics_.begin(), metrics_.end())));
        }
        if (!unreadable_.empty()) {
            source_.warn(0, "passed over the metric(s) {}, whose values are not numbers",
                         name_list(std::vector(unreadable_.begin(), unreadable_.end())));
        }
        if (!unstored_.empty() && !source_.mode.as_extrap) {
            source_.note(0, "passed over the derived or ghost metric(s) {}",
                         name_list(std::vector(unstored_.begin(), unstored_.end())));
        }
        settle_partial_series(measured);
        return measured;
    }

private:
    void settle_partial_series(Measurements& measured) {
        // Profiles come in the order of their points.
        const auto is_partial = [&](const Series& series) {
            std::size_t points = 1;
            for (std::size_t at = 1; at < series.samples.size(); ++at) {
                points += series.samples[at].point != series.samples[at - 1].point ? 1 : 0;
            }
            return points < measured.points.size();
        };
        if (const auto partial = std::ranges::count_if(measured.series, is_partial); partial > 0) {
            source_.warn(0, "{} series, such as {}, are missing at some points and {}", partial,
                         in_quotes(std::ranges::find_if(measured.series, is_partial)->region),
                         source_.mode.as_extrap ? "are left out" : "are modeled from the other points");
            if (source_.mode.as_extrap) {
                std::erase_if(measured.series, is_partial);
            }
        }
    }

    Source& source_;
    Collector collector_;
    std::set<std::string> unreadable_;
    std::set<std::string> unstored_;
    std::set<std::string> metrics_;
    /// By series: whether any profile has a row for it.
    std::vector<bool> is_stored_;
};

}  // namespace

Measurements read_cube(std::span<const std::filesystem::path> paths, Source& source) {
    const auto set = cube::find_profiles(paths, source);
    ProfileCollector collector(source, set.parameters);
    // A batch is read in parallel and gathered in order, so the result does not depend on the threads.
    constexpr std::size_t batch = 32;
    for (std::size_t first = 0; first < set.files.size(); first += batch) {
        const auto files = std::span{set.files}.subspan(first, std::min(batch, set.files.size() - first));
        std::vector<cube::Profile> profiles(files.size());
        analysis::for_each_index(files.size(), [&](std::size_t index) {
            const Source file{files[index].path.string(), source.options, source.mode};
            cube::Archive archive(files[index].path, file);
            profiles[index] = cube::read_profile(archive);
        });
        for (std::size_t index = 0; index < files.size(); ++index) {
            collector.add(profiles[index], files[index].point);
        }
    }
    return collector.finish();
}

Measurements read_cube_bytes(std::string bytes, Source& source) {
    cube::Archive archive(std::move(bytes), source);
    ProfileCollector collector(source, {});
    collector.add(cube::read_profile(archive), {});
    return collector.finish();
}

}  // namespace scalescout::formats
