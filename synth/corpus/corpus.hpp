#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <mutex>
#include <vector>

#include "synth/corpus/case_record.hpp"
#include "synth/corpus/ranks.hpp"

namespace scalescout::synth {

inline constexpr hdf5::Format corpus_format{"scalescout-corpus", 1};

struct CorpusSize {
    std::uint64_t cases = 0;
    std::uint64_t measurements = 0;
};

/// Writes the scenario's first cases, until both numbers of `at_least` are reached. The file is the same at any number
/// of threads and ranks. `progress` is told the chunks done and their number, on the root.
CorpusSize write_corpus(const std::filesystem::path& path, const Scenario& scenario, std::uint64_t seed,
                        CorpusSize at_least, const Ranks& ranks,
                        const std::function<void(std::size_t, std::size_t)>& progress = {});

/// A case with the measurements of its whole grid.
struct StoredCase {
    CaseRecord record;
    Study study;
    /// By candidate, then by repetition.
    std::vector<float> seconds;

    [[nodiscard]] Measurements measurements() const;
};

/// The case as a corpus would hold it.
[[nodiscard]] StoredCase stored(const Case& drawn);

/// Whether a file is meant as a corpus, by its content or its ending, even if it turns out to be none.
[[nodiscard]] bool looks_like_corpus(const std::filesystem::path& path);

/// Reads a corpus case by case, from any thread. Throws InputError if the file is foreign or damaged.
class Corpus {
public:
    explicit Corpus(const std::filesystem::path& path);

    [[nodiscard]] CorpusSize size() const { return size_; }
    /// The scenario and the seed that it was made from.
    [[nodiscard]] const std::string& origin() const { return origin_; }

    [[nodiscard]] CaseRecord record(std::uint64_t index) const;
    [[nodiscard]] StoredCase read(std::uint64_t index) const;

    [[noreturn]] void damaged(std::uint64_t index, std::string_view what) const;

private:
    hdf5::Reader file_;
    hdf5::DataSet cases_;
    hdf5::DataSet seconds_;
    hdf5::DataType record_type_;
    CorpusSize size_;
    std::string origin_;
    mutable std::mutex mutex_;
};

}  // namespace scalescout::synth
