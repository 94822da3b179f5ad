#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/logs/template.hpp"
#include "formats/table/sheet.hpp"

namespace scalescout::formats {

/// Makes one table of logs that are one run each. Every line with a measurement gives a row, with the values that the
/// other templates last found, or else found first. So does every progress mark.
class Extraction {
public:
    [[nodiscard]] static bool is_asked_for(const ReadOptions& options) {
        return !options.extract.empty() || !options.progress.empty();
    }

    /// Reads the templates of `source.options`.
    explicit Extraction(Source& source);

    /// `from_name` holds the values in the file's name. Its lines are counted on from `first_line`.
    void add(const std::string& file, std::string_view text, const Labels& from_name, std::uint32_t first_line);

    [[nodiscard]] Sheet finish();

private:
    struct Rule {
        Template pattern;
        /// One per field.
        std::vector<Role> roles;
        bool was_found = false;

        [[nodiscard]] bool measures() const;
        /// False where a program printed NaN, stars or a word in place of a measurement.
        [[nodiscard]] bool has_values(const std::vector<std::string_view>& texts) const;
    };
    struct Match {
        std::size_t rule;
        std::uint32_t line;
        std::vector<std::string_view> texts;
    };

    /// By rule.
    using Latest = std::vector<const Match*>;

    /// Equal for matches that give the same parameters.
    [[nodiscard]] std::string point_of(const Latest& latest) const;
    /// By point: "failed" or "timeout", where the batch system says so while that point is the latest.
    [[nodiscard]] std::map<std::string, std::string_view> find_failures(std::string_view text, std::uint32_t first_line,
                                                                        const std::vector<Match>& matches,
                                                                        Latest latest) const;
    [[nodiscard]] std::optional<double> total_of(const Labels& from_name, const Latest& latest) const;
    [[nodiscard]] std::vector<Mark> find_marks(std::string_view text, std::uint32_t first_line,
                                               std::optional<double> total);
    void set_fields(const Match& match, bool with_values);
    [[nodiscard]] std::vector<Match> find_matches(std::string_view text, std::uint32_t first_line);
    void keep_last_values(std::vector<Match>& matches, const std::string& file);

    Source& source_;
    std::vector<Rule> rules_;
    SheetBuilder sheet_;
    std::vector<std::string> failed_, stopped_, unplaced_, repeating_;
    /// The column that marks share with a field {time} of the whole run.
    std::string time_header_ = "time (s)";
    double seconds_per_unit_ = 1;
    /// Why the first log has no marks; empty once any has.
    std::optional<std::string> lack_of_marks_;
};

}  // namespace scalescout::formats
