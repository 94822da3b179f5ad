#include "modeler/calibration/prior.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>

#include "modeler/progress/whole_time.hpp"

namespace scalescout::modeler {

static_assert(offsetof(Prior, widening) + sizeof(double) == sizeof(Prior), "a prior must have no padding");

Context context_of(const Observations& observations) {
    const auto& varied = observations.varied;
    const bool cores = std::ranges::any_of(varied, [&](auto axis) { return observations.axes[axis].counts_cores; });
    if (observations.kind == MetricKind::memory) {
        return Context::memory;
    }
    if (varied.size() > 1) {
        return cores ? Context::several_with_cores : Context::several;
    }
    return cores ? Context::cores : Context::size;
}

const Calibration& learned() {
    struct Numbers {
        std::array<PriorNumbers, context_names.size()> priors;
        LikenessOdds likeness;
    };
    static constexpr Numbers numbers{
#include "modeler/calibration/learned.inc"
    };
    static const Calibration calibration{std::bit_cast<decltype(Calibration::priors)>(numbers.priors),
                                         numbers.likeness};
    return calibration;
}

const CoursePrior& learned_course_prior() {
    static constexpr CoursePrior prior{
#include "modeler/calibration/courses.inc"
    };
    return prior;
}

}  // namespace scalescout::modeler
