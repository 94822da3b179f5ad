#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "formats/files/source.hpp"

namespace scalescout::formats {

/// Numbers keys in the order of their first use. A known key costs no allocation.
class KeyIndex {
public:
    /// A new key gets the number `size()` had before.
    std::uint32_t operator()(std::string_view key);

    template <class T>
    std::uint32_t of_values(std::span<const T> values) {
        return (*this)({reinterpret_cast<const char*>(values.data()), values.size_bytes()});
    }
    std::uint32_t of(std::initializer_list<std::uint32_t> values) { return of_values(std::span{values}); }

    [[nodiscard]] std::size_t size() const { return numbers_.size(); }

private:
    struct Hash {
        using is_transparent = void;
        std::size_t operator()(std::string_view key) const { return std::hash<std::string_view>{}(key); }
    };
    std::unordered_map<std::string, std::uint32_t, Hash, std::equal_to<>> numbers_;
    // Neighbouring rows mostly repeat their keys.
    std::string last_key_;
    std::uint32_t last_number_ = 0;
};

/// Builds `Measurements`, and refuses what no format may hold.
class Collector {
public:
    Collector(Source& source, std::vector<std::string> parameters, std::size_t line = 0);

    [[nodiscard]] const std::vector<std::string>& parameters() const { return result_.parameters; }
    [[nodiscard]] std::vector<Run>& runs() { return result_.runs; }

    [[nodiscard]] std::uint32_t point(std::span<const double> values, std::size_t line);
    [[nodiscard]] std::uint32_t series(std::string_view region, std::string_view metric, const Labels& categories = {});
    /// Records how the series lies among the others.
    void nest(std::uint32_t series, std::optional<bool> inclusive, std::uint32_t indent = 0) {
        result_.series[series].inclusive = inclusive;
        result_.series[series].indent = indent;
    }
    /// The series takes the unit of its first sample; later ones are converted to it. NaN is passed over.
    void add(std::uint32_t series, Sample sample, std::string_view unit = {});
    /// Its marks are in the unit of the series, which is `unit` if it has none yet.
    void add_course(std::uint32_t series, Course course, std::string_view unit = {});
    /// The value that `add` would store. Throws InputError where that would.
    [[nodiscard]] double checked_value(std::uint32_t series, Sample sample, std::string_view unit);

    void discard(std::uint32_t series) { result_.series[series].samples = {}; }

    /// Leaves out the series that have neither samples nor courses.
    [[nodiscard]] Measurements finish();

private:
    Source& source_;
    Measurements result_;
    KeyIndex points_;
    KeyIndex series_;
    Occurrences undefined_;
    Point point_;
    std::string key_;
    std::size_t samples_ = 0;
    std::size_t name_bytes_ = 0;
};

}  // namespace scalescout::formats
