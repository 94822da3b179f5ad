#pragma once

#include <scalescout/measurements.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace scalescout::runner {

/// The options in a batch script's #SBATCH lines.
class Directives {
public:
    explicit Directives(std::string_view script);

    /// By the long name without its dashes, however the script writes it. Of several, the last counts.
    [[nodiscard]] bool has(std::string_view name) const;
    [[nodiscard]] std::string text(std::string_view name) const;
    /// 0 if it is absent or no plain number.
    [[nodiscard]] double count(std::string_view name) const;

    /// The GPUs that the options ask for, in a job of so many nodes and tasks.
    [[nodiscard]] double gpus(double nodes, double tasks) const;

    /// The variables of this process that sbatch must not see: those that would win over these options, and those of a
    /// job that this process runs in.
    [[nodiscard]] std::vector<std::string> harmful_variables() const;

private:
    Labels options_;
};

/// The line that gives sbatch an option such as "--account=a b". Throws InputError on a control character.
[[nodiscard]] std::string directive(std::string_view option);

/// Where sbatch stops reading directives: at the first line that is neither blank nor a comment.
[[nodiscard]] std::size_t end_of_directives(std::string_view script);

}  // namespace scalescout::runner
