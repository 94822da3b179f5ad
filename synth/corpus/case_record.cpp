#include "synth/corpus/case_record.hpp"

#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <cstddef>

#include "base/expression.hpp"
#include "synth/families.hpp"

namespace scalescout::synth {
namespace {

template <std::size_t Size>
void store_text(std::string_view text, FixedText<Size>& field) {
    if (text.size() >= Size) {
        throw std::length_error("the corpus has no room for the text " + std::string(text));
    }
    text.copy(field.data(), Size);
}

/// HighFive has none.
struct ArrayType : hdf5::DataType {
    ArrayType(const hdf5::DataType& element, std::initializer_list<hsize_t> shape) {
        _hid = H5Tarray_create2(element.getId(), static_cast<unsigned>(shape.size()), shape.begin());
    }
};

void require_of_record(bool holds, const char* otherwise) {
    if (!holds) {
        throw InputError(otherwise);
    }
}

}  // namespace

CaseRecord record_of(const Case& drawn, std::uint64_t first) {
    const Study& study = drawn.study;
    CaseRecord record{.first = first,
                      .parameters = static_cast<std::uint32_t>(study.parameters.size()),
                      .repetitions = static_cast<std::uint32_t>(*study.max_repetitions),
                      .target_seconds = drawn.truth(study.targets.front()),
                      .noise = drawn.noise.level};
    const bool off_form = is_off_form(drawn.family);
    for (std::size_t axis = 0; axis < record.parameters; ++axis) {
        record.value_counts[axis] = static_cast<std::uint32_t>(study.values[axis].size());
        std::ranges::copy(study.values[axis], record.values[axis].begin());
        record.target[axis] = study.targets.front()[axis];
        const Factor leading = leading_factor(drawn.truth.formula, axis);
        record.powers[axis] = off_form ? NAN : leading.power;
        record.log_powers[axis] = off_form ? NAN : static_cast<double>(leading.log_power);
    }
    store_text(noise_names[static_cast<std::size_t>(drawn.noise.kind)], record.noise_kind);
    store_text(drawn.family, record.family);
    store_text(drawn.cores_rule, record.cores);
    store_text(drawn.truth.text(study.parameters), record.function);
    return record;
}

Study study_of(const CaseRecord& record) {
    require_of_record(record.parameters >= 1 && record.parameters <= most_parameters, "its number of parameters");
    require_of_record(record.repetitions >= 1 && record.repetitions <= most_repetitions, "its number of repetitions");
    Study study{.parameters = parameter_names(record.parameters),
                .max_repetitions = static_cast<int>(record.repetitions)};
    const auto usable = [](double value) { return std::isfinite(value) && value > 0; };
    std::size_t points = 1;
    for (std::size_t axis = 0; axis < record.parameters; ++axis) {
        const auto count = record.value_counts[axis];
        points *= count;
        require_of_record(count >= 1 && count <= most_values && points <= largest_grid, "the size of its grid");
        const auto& values =
            study.values.emplace_back(record.values[axis].begin(), record.values[axis].begin() + count);
        require_of_record(std::ranges::all_of(values, usable) && usable(record.target[axis]) &&
                              std::ranges::adjacent_find(values, std::greater_equal{}) == values.end(),
                          "a parameter's values");
    }
    study.targets.emplace_back(record.target.begin(), record.target.begin() + record.parameters);
    study.cores_at = Expression::parse(text_of(record.cores), study.parameters);
    study.candidates = grid_of(study.values);
    for (auto& candidate : study.candidates) {
        candidate.cores = study.cores_at(candidate.point);
        require_of_record(usable(candidate.cores), "its rule for cores");
    }
    return study;
}

hdf5::DataType record_type() {
    const HighFive::AtomicType<std::uint32_t> count;
    const HighFive::AtomicType<double> real;
    const ArrayType per_parameter(real, {most_parameters});
    return HighFive::CompoundType(
        {{"first", HighFive::AtomicType<std::uint64_t>(), offsetof(CaseRecord, first)},
         {"parameters", count, offsetof(CaseRecord, parameters)},
         {"repetitions", count, offsetof(CaseRecord, repetitions)},
         {"value_counts", ArrayType(count, {most_parameters}), offsetof(CaseRecord, value_counts)},
         {"values", ArrayType(real, {most_parameters, most_values}), offsetof(CaseRecord, values)},
         {"target", per_parameter, offsetof(CaseRecord, target)},
         {"target_seconds", real, offsetof(CaseRecord, target_seconds)},
         {"powers", per_parameter, offsetof(CaseRecord, powers)},
         {"log_powers", per_parameter, offsetof(CaseRecord, log_powers)},
         {"noise", real, offsetof(CaseRecord, noise)},
         {"noise_kind", hdf5::text_type(sizeof CaseRecord::noise_kind), offsetof(CaseRecord, noise_kind)},
         {"family", hdf5::text_type(sizeof CaseRecord::family), offsetof(CaseRecord, family)},
         {"cores", hdf5::text_type(sizeof CaseRecord::cores), offsetof(CaseRecord, cores)},
         {"function", hdf5::text_type(sizeof CaseRecord::function), offsetof(CaseRecord, function)}},
        sizeof(CaseRecord));
}

}  // namespace scalescout::synth
