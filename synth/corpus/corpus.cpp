#include "synth/corpus/corpus.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

namespace scalescout::synth {

Measurements StoredCase::measurements() const {
    Measurements measured{.parameters = study.parameters, .series = {{.unit = "s"}}};
    for (const auto& candidate : study.candidates) {
        measured.points.push_back(candidate.point);
    }
    for (std::uint32_t index = 0; index < seconds.size(); ++index) {
        // By way of text, so that an exported value has no more digits than the float that it was.
        const auto text = fmt::to_string(seconds[index]);
        Sample sample{.point = index / record.repetitions};
        std::from_chars(text.data(), text.data() + text.size(), sample.value);
        measured.series.front().samples.push_back(sample);
    }
    return measured;
}

StoredCase stored(const Case& drawn) {
    StoredCase copy{.record = record_of(drawn), .study = drawn.study};
    for (std::size_t candidate = 0; candidate < drawn.true_seconds.size(); ++candidate) {
        for (std::size_t repetition = 0; repetition < copy.record.repetitions; ++repetition) {
            copy.seconds.push_back(static_cast<float>(drawn.measure(candidate, repetition)));
        }
    }
    return copy;
}

bool looks_like_corpus(const std::filesystem::path& path) {
    return path.extension() == ".h5" || path.extension() == ".hdf5" || hdf5::has_signature(path);
}

Corpus::Corpus(const std::filesystem::path& path)
    : file_(path, corpus_format),
      cases_(file_.open("cases")),
      seconds_(file_.open("seconds")),
      record_type_(record_type()),
      origin_(fmt::format("{}seed = {}\n", file_.text("scenario"), file_.integer("seed"))) {
    const auto cases = file_.shape("cases");
    const auto seconds = file_.shape("seconds");
    if (cases.size() != 1 || seconds.size() != 1 || cases.front() == 0 || cases.front() > seconds.front()) {
        file_.damaged("its datasets have the wrong shape");
    }
    size_ = {cases.front(), seconds.front()};
}

void Corpus::damaged(std::uint64_t index, std::string_view what) const {
    file_.damaged(fmt::format("case {}: {}", index, what));
}

CaseRecord Corpus::record(std::uint64_t index) const {
    if (index >= size_.cases) {
        throw InputError(fmt::format("the corpus has no case {}. Choose one from 0 to {}", index, size_.cases - 1));
    }
    CaseRecord record;
    const std::scoped_lock lock(mutex_);
    file_.read_rows(cases_, record_type_, index, 1, &record);
    return record;
}

StoredCase Corpus::read(std::uint64_t index) const {
    StoredCase found{.record = record(index)};
    try {
        found.study = study_of(found.record);
    } catch (const InputError& error) {
        damaged(index, error.what());
    }
    found.seconds.resize(found.study.candidates.size() * found.record.repetitions);
    {
        const std::scoped_lock lock(mutex_);
        file_.read_rows(seconds_, HighFive::AtomicType<float>(), found.record.first, found.seconds.size(),
                        found.seconds.data());
    }
    if (!std::ranges::all_of(found.seconds, [](float value) { return std::isfinite(value) && value > 0; })) {
        damaged(index, "a time is missing");
    }
    return found;
}

}  // namespace scalescout::synth
