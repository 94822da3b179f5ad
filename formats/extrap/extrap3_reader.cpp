#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "formats/binary/cursor.hpp"
#include "formats/extrap/summary.hpp"
#include "formats/files/limits.hpp"
#include "formats/measurements/collector.hpp"
#include "formats/readers.hpp"
#include "formats/text/text.hpp"

namespace scalescout::formats {
namespace {

constexpr std::string_view extrap3_mark = "EXTRAP_EXPERIMENT";

/// A stream of records, each a tag and its fields. Records carry no length, so models are walked through to be skipped.
class Extrap3Reader {
public:
    Extrap3Reader(std::string_view bytes, Source& source)
        : in_{source, bytes.substr(6 + extrap3_mark.size()), bytes[0] == 1 ? std::endian::little : std::endian::big},
          source_(source) {}

    Measurements read() {
        text();  // the version
        while (!in_.rest.empty()) {
            read_record(text());
        }
        if (!collector_) {
            fail_as_damaged(source_, "it holds no points");
        }
        warn_of_summaries(source_);
        return collector_->finish();
    }

private:
    std::string_view text() { return in_.take(in_.read<std::uint32_t>()); }
    std::int64_t whole() { return in_.read<std::int64_t>(); }

    template <class Action>
    void repeat(Action action) {
        for (auto left = whole(); left > 0; --left) {
            action();
        }
    }

    template <class T>
    const T& lookup(const std::map<std::int64_t, T>& table, std::int64_t id) const {
        if (!table.contains(id)) {
            fail_as_damaged(source_, "a record refers to one that is missing");
        }
        return table.at(id);
    }

    void read_record(std::string_view tag) {
        if (tag == "Parameter") {
            in_.skip(8);
            parameters_.emplace_back(text());
        } else if (tag == "Metric") {
            auto& metric = metrics_[whole()];
            metric.first = text();
            metric.second = text();
        } else if (tag == "Region") {
            read_region();
        } else if (tag == "Callpath") {
            read_call_path();
        } else if (tag == "Coordinate") {
            read_coordinate();
        } else if (tag == "ExperimentPoint") {
            read_point();
        } else if (tag == "ModelComment") {
            in_.skip(8);
            text();
        } else if (tag.ends_with("ModelGenerator")) {
            skip_generator(tag);
        } else if (tag == "Model") {
            skip_model();
        } else {
            fail_as_damaged(source_, fmt::format("the record {} is unknown", in_quotes(tag)));
        }
    }

    void read_region() {
        const auto id = whole();
        const auto name = text();
        text();
        in_.skip(8);
        const int earlier = namesakes_[name]++;
        regions_[id] = earlier == 0 ? std::string(name) : fmt::format("{} #{}", name, earlier);
    }

    void read_call_path() {
        const auto id = whole();
        const auto& region = lookup(regions_, whole());
        const auto parent = whole();
        auto path = parent == -1 ? region : lookup(paths_, parent) + "->" + region;
        if (path_bytes_ += path.size(); path_bytes_ > limits::call_path_bytes) {
            source_.fail(0, "the call paths take more than {} MiB. Filter the call tree",
                         limits::call_path_bytes >> 20U);
        }
        paths_[id] = std::move(path);
    }

    void read_coordinate() {
        if (!collector_) {
            collector_.emplace(source_, parameters_);
        }
        const auto id = whole();
        Point point(parameters_.size(), NAN);
        repeat([&] {
            const auto axis = find_name(parameters_, text());
            if (axis == std::string::npos) {
                fail_as_damaged(source_, "a point has an unknown parameter");
            }
            point[axis] = in_.read<double>();
        });
        points_[id] = collector_->point(point, 0);
    }

    void read_point() {
        const auto point = lookup(points_, whole());
        // After the count: the mean, its interval and the deviation; the median and its interval; the extremes.
        const Summary summary{in_.skip(8).read<double>(), in_.skip(24).read<double>(), in_.skip(16).read<double>(),
                              in_.read<double>()};
        const auto& [metric, unit] = lookup(metrics_, whole());
        const auto series = collector_->series(lookup(paths_, whole()), metric);
        collector_->add(series, {point, summary.of(source_.mode.measure)}, unit);
    }

    void skip_generator(std::string_view tag) {
        text();
        if (tag.starts_with("Single")) {
            text();
            in_.skip(8);
        }
        text();
        // Later releases add settings for sparse points without a new version: only their text gives them away.
        const auto ahead = in_.rest.substr(std::min<std::size_t>(12, in_.rest.size()));
        if (ahead.starts_with("FIRST_POINTS_FOUND") || ahead.starts_with("MAX_NUMBER_POINTS") ||
            ahead.starts_with("CHEAPEST_POINTS")) {
            has_relative_error_ = true;
            in_.skip(8);
            text();
            in_.skip(16);
            text();
        }
        if (tag == "SingleParameterSimpleModelGenerator") {
            repeat([&] { skip_function(); });
            in_.skip(8);
        }
    }

    void skip_function(int depth = 0) {
        const auto tag = text();
        if (depth > 3) {
            fail_as_damaged(source_, "a model is nested too deeply");
        }
        if (tag == "SimpleTerm") {
            text();
            in_.skip(8);
        } else if (tag == "CompoundTerm" || tag == "SingleParameterFunction") {
            in_.skip(8);
            repeat([&] { skip_function(depth + 1); });
        } else if (tag == "MultiParameterFunction") {
            in_.skip(8);
            repeat([&] {
                in_.skip(8);
                repeat([&] {
                    text();
                    skip_function(depth + 1);
                });
            });
        } else if (tag != "Function") {
            fail_as_damaged(source_, fmt::format("the function {} is unknown", in_quotes(tag)));
        }
    }

    void skip_model() {
        in_.skip(24);
        for (int function = 0; function < 7; ++function) {  // the model, and three pairs of bounds
            skip_function();
        }
        in_.skip(has_relative_error_ ? 32 : 24);
        repeat([&] { in_.skip(8); });
        repeat([&] {
            text();
            repeat([&] { in_.skip(16); });
        });
    }

    Cursor in_;
    Source& source_;
    std::optional<Collector> collector_;
    std::vector<std::string> parameters_;
    std::map<std::int64_t, std::pair<std::string_view, std::string_view>> metrics_;
    std::map<std::int64_t, std::string> regions_, paths_;
    std::map<std::int64_t, std::uint32_t> points_;
    std::map<std::string_view, int> namesakes_;
    std::size_t path_bytes_ = 0;
    bool has_relative_error_ = false;
};

}  // namespace

bool is_extrap3(std::string_view bytes) {
    return bytes.size() > 6 && bytes.substr(6).starts_with(extrap3_mark);
}

Measurements read_extrap3(std::string_view bytes, Source& source) {
    return Extrap3Reader(bytes, source).read();
}

}  // namespace scalescout::formats
