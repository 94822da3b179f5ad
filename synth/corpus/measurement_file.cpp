#include "synth/corpus/measurement_file.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "formats/measurements/collector.hpp"
#include "modeler/data/status.hpp"
#include "synth/corpus/hdf5.hpp"

namespace scalescout::hdf5 {
namespace {

constexpr Format measurement_format{"scalescout measurements", 1};

template <class Item, class Field>
auto column_of(const std::vector<Item>& items, Field field) {
    std::vector<std::decay_t<std::invoke_result_t<Field, const Item&>>> values(items.size());
    std::ranges::transform(items, values.begin(), [&](const Item& item) { return std::invoke(field, item); });
    return values;
}

template <class Item>
void write_label_table(Writer& file, const std::string& group, const std::vector<Item>& items, Labels Item::* labels) {
    std::vector<std::uint32_t> owners;
    Labels all;
    for (std::uint32_t owner = 0; owner < items.size(); ++owner) {
        all.insert(all.end(), (items[owner].*labels).begin(), (items[owner].*labels).end());
        owners.resize(all.size(), owner);
    }
    file.write(group + "/owner", owners);
    file.write_texts(group + "/name", column_of(all, &Labels::value_type::first));
    file.write_texts(group + "/text", column_of(all, &Labels::value_type::second));
}

class MeasurementReader {
public:
    explicit MeasurementReader(const std::filesystem::path& path)
        : file_(path, measurement_format),
          source_{.name = path.string()},
          collector_(source_, file_.read_texts("parameters")) {}

    Measurements read() {
        const auto values = file_.read<double>("points");
        const auto width = collector_.parameters().size();
        require(values.size() % width == 0);
        for (std::size_t at = 0; at < values.size(); at += width) {
            points_.push_back(collector_.point(std::span{values}.subspan(at, width), 0));
        }
        read_runs();
        read_samples();
        return collector_.finish();
    }

private:
    void require(bool holds) const {
        if (!holds) {
            file_.damaged("its columns do not fit each other");
        }
    }

    template <class T>
    std::vector<T> column(const std::string& name, std::size_t rows) const {
        std::vector<T> values;
        if constexpr (std::is_same_v<T, std::string>) {
            values = file_.read_texts(name);
        } else {
            values = file_.read<T>(name);
        }
        require(values.size() == rows);
        return values;
    }

    [[nodiscard]] std::vector<Labels> label_table(const std::string& group, std::size_t items) const {
        const auto owners = file_.read<std::uint32_t>(group + "/owner");
        const auto names = column<std::string>(group + "/name", owners.size());
        const auto texts = column<std::string>(group + "/text", owners.size());
        std::vector<Labels> labels(items);
        for (std::size_t row = 0; row < owners.size(); ++row) {
            require(owners[row] < items);
            labels[owners[row]].emplace_back(names[row], texts[row]);
        }
        return labels;
    }

    [[nodiscard]] std::optional<double> amount(double value) const {
        require(std::isnan(value) || (value >= 0 && std::isfinite(value)));
        return std::isnan(value) ? std::nullopt : std::optional{value};
    }

    void read_runs() {
        const auto points = file_.read<std::uint32_t>("runs/point");
        const auto states = column<std::string>("runs/status", points.size());
        const auto ids = column<std::string>("runs/id", points.size());
        const auto rounds = column<std::int32_t>("runs/round", points.size());
        const auto elapsed = column<double>("runs/elapsed", points.size());
        const auto costs = column<double>("runs/cost", points.size());
        const auto meta = label_table("meta", points.size());
        for (std::size_t row = 0; row < points.size(); ++row) {
            const auto status = std::ranges::find(status_names, states[row]) - status_names.begin();
            require(points[row] < points_.size() && status < std::ssize(status_names));
            collector_.runs().push_back({points_[points[row]], static_cast<Status>(status), ids[row],
                                         rounds[row] < 0 ? std::nullopt : std::optional{rounds[row]},
                                         amount(elapsed[row]), amount(costs[row]), meta[row]});
        }
    }

    void read_samples() {
        const auto regions = file_.read_texts("series/region");
        const auto metrics = column<std::string>("series/metric", regions.size());
        const auto units = column<std::string>("series/unit", regions.size());
        const auto categories = label_table("categories", regions.size());
        std::vector<std::uint32_t> numbers(regions.size());
        for (std::size_t row = 0; row < regions.size(); ++row) {
            numbers[row] = collector_.series(regions[row], metrics[row], categories[row]);
        }
        const auto values = file_.read<double>("samples/value");
        const auto series = column<std::uint32_t>("samples/series", values.size());
        const auto points = column<std::uint32_t>("samples/point", values.size());
        const auto runs = column<std::uint32_t>("samples/run", values.size());
        const auto& known = collector_.runs();
        for (std::size_t row = 0; row < values.size(); ++row) {
            require(series[row] < numbers.size() && points[row] < points_.size());
            const Sample sample{points_[points[row]], values[row], runs[row]};
            require(sample.run == no_run || (sample.run < known.size() && known[sample.run].point == sample.point &&
                                             known[sample.run].status == Status::ok));
            collector_.add(numbers[series[row]], sample, units[series[row]]);
        }
    }

    Reader file_;
    formats::Source source_;
    formats::Collector collector_;
    std::vector<std::uint32_t> points_;
};

}  // namespace

void write_measurements(const std::filesystem::path& path, const Measurements& measurements) {
    const auto& parameters = measurements.parameters;
    const auto& series = measurements.series;
    const auto& runs = measurements.runs;
    Writer file(path, measurement_format);
    file.write_texts("parameters", parameters);
    std::vector<double> coordinates;
    for (const auto& point : measurements.points) {
        coordinates.insert(coordinates.end(), point.begin(), point.end());
    }
    file.write("points", coordinates, parameters.size());

    file.write_texts("series/region", column_of(series, &Series::region));
    file.write_texts("series/metric", column_of(series, &Series::metric));
    file.write_texts("series/unit", column_of(series, &Series::unit));
    write_label_table(file, "categories", series, &Series::categories);

    std::vector<Sample> samples;
    std::vector<std::uint32_t> owners;
    for (std::uint32_t owner = 0; owner < series.size(); ++owner) {
        samples.insert(samples.end(), series[owner].samples.begin(), series[owner].samples.end());
        owners.resize(samples.size(), owner);
    }
    file.write("samples/series", owners);
    file.write("samples/point", column_of(samples, &Sample::point));
    file.write("samples/value", column_of(samples, &Sample::value));
    file.write("samples/run", column_of(samples, &Sample::run));

    file.write("runs/point", column_of(runs, &Run::point));
    file.write_texts("runs/status",
                     column_of(runs, [](const Run& run) { return std::string(status_name(run.status)); }));
    file.write_texts("runs/id", column_of(runs, &Run::id));
    file.write("runs/round", column_of(runs, [](const Run& run) { return run.round.value_or(-1); }));
    file.write("runs/elapsed", column_of(runs, [](const Run& run) { return run.elapsed.value_or(NAN); }));
    file.write("runs/cost", column_of(runs, [](const Run& run) { return run.cost.value_or(NAN); }));
    write_label_table(file, "meta", runs, &Run::meta);
    file.commit();
}

Measurements read_measurements(const std::filesystem::path& path) {
    return MeasurementReader(path).read();
}

}  // namespace scalescout::hdf5
