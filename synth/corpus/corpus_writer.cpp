#include <algorithm>
#include <optional>

#include "synth/corpus/corpus.hpp"
#include "synth/files/scenario_file.hpp"

namespace scalescout::synth {
namespace {

constexpr std::size_t seconds_per_chunk = 1 << 18;
constexpr std::size_t records_per_chunk = 512;
constexpr std::size_t chunks_per_thread = 32;
/// Noise fills the low half of a float.
constexpr std::size_t noisy_bytes = 2;

/// A case and the place of its first measurement.
struct CaseStart {
    std::uint64_t index = 0;
    std::uint64_t first = 0;
};

/// Where each chunk begins. With this, any thread can make any chunk from the seed alone.
struct CorpusLayout {
    CorpusSize size;
    std::vector<CaseStart> record_chunks;
    std::vector<CaseStart> seconds_chunks;
};

std::uint64_t measurements_in(const Scenario& scenario, std::uint64_t seed, std::uint64_t index) {
    return grid_size(scenario, seed, index) * static_cast<std::uint64_t>(scenario.repetitions);
}

CorpusLayout lay_out(const Scenario& scenario, std::uint64_t seed, CorpusSize at_least) {
    CorpusLayout layout;
    auto& [cases, measurements] = layout.size;
    for (; cases < at_least.cases || measurements < at_least.measurements; ++cases) {
        const CaseStart start{cases, measurements};
        if (cases % records_per_chunk == 0) {
            layout.record_chunks.push_back(start);
        }
        measurements += measurements_in(scenario, seed, cases);
        while (layout.seconds_chunks.size() * seconds_per_chunk < measurements) {
            layout.seconds_chunks.push_back(start);
        }
    }
    return layout;
}

std::string records_chunk(const Scenario& scenario, std::uint64_t seed, const CorpusLayout& layout, std::size_t chunk) {
    std::vector<CaseRecord> records(std::min<std::uint64_t>(records_per_chunk, layout.size.cases));
    auto [index, first] = layout.record_chunks[chunk];
    for (std::size_t row = 0; row < records.size() && index < layout.size.cases; ++row, ++index) {
        records[row] = record_of(draw_outline(scenario, seed, index), first);
        first += measurements_in(scenario, seed, index);
    }
    return hdf5::pack_chunk(std::as_bytes(std::span(records)), sizeof(CaseRecord));
}

std::string seconds_chunk(const Scenario& scenario, std::uint64_t seed, const CorpusLayout& layout, std::size_t chunk) {
    std::vector<float> seconds(std::min<std::uint64_t>(seconds_per_chunk, layout.size.measurements));
    const std::uint64_t begin = chunk * seconds_per_chunk;
    const std::uint64_t end = std::min(begin + seconds_per_chunk, layout.size.measurements);
    for (auto [index, first] = layout.seconds_chunks[chunk]; first < end; ++index) {
        const Case drawn = draw(scenario, seed, index);
        for (std::size_t candidate = 0; candidate < drawn.true_seconds.size(); ++candidate) {
            for (int repetition = 0; repetition < scenario.repetitions; ++repetition, ++first) {
                if (first >= begin && first < end) {
                    seconds[first - begin] = static_cast<float>(drawn.measure(candidate, repetition));
                }
            }
        }
    }
    return hdf5::pack_chunk(std::as_bytes(std::span(seconds)), sizeof(float),
                            scenario.noise.high > 0 ? noisy_bytes : 0);
}

}  // namespace

CorpusSize write_corpus(const std::filesystem::path& path, const Scenario& scenario, std::uint64_t seed,
                        CorpusSize at_least, const Ranks& ranks,
                        const std::function<void(std::size_t, std::size_t)>& progress) {
    std::optional<hdf5::Writer> file;
    if (ranks.is_root()) {
        file.emplace(path, corpus_format);
        file->set_text("scenario", to_toml(scenario));
        file->set_integer("seed", static_cast<std::int64_t>(seed));
    }
    const auto layout = lay_out(scenario, seed, at_least);
    const std::size_t record_chunks = layout.record_chunks.size();
    const std::size_t chunks = record_chunks + layout.seconds_chunks.size();
    hdf5::DataSet cases;
    hdf5::DataSet seconds;
    if (file) {
        cases = file->create("cases", record_type(), {layout.size.cases}, records_per_chunk);
        seconds = file->create("seconds", HighFive::AtomicType<float>(), {layout.size.measurements}, seconds_per_chunk);
    }
    const auto make = [&](std::size_t chunk) {
        return chunk < record_chunks ? records_chunk(scenario, seed, layout, chunk)
                                     : seconds_chunk(scenario, seed, layout, chunk - record_chunks);
    };
    const auto store = [&](std::size_t chunk, std::string_view packed) {
        if (chunk < record_chunks) {
            file->write_chunk(cases, chunk * records_per_chunk, packed);
        } else {
            file->write_chunk(seconds, (chunk - record_chunks) * seconds_per_chunk, packed);
        }
    };
    ranks.map_in_order(chunks, chunks_per_thread, make, store, [&](std::size_t done) {
        if (progress) {
            progress(done, chunks);
        }
    });
    if (file) {
        cases = {};
        seconds = {};
        file->commit();
    }
    return layout.size;
}

}  // namespace scalescout::synth
