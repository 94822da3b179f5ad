#include "modeler/progress/whole_time.hpp"

#include <cmath>

namespace scalescout::modeler {

std::vector<Marginal> whole_times(const Series& series) {
    std::vector<Marginal> wholes;
    for (const auto& course : series.courses) {
        const auto last = course.marks.back();
        const auto middle = course.marks.size() > 1 ? course.marks[(course.marks.size() - 1) / 2] : Mark{};
        const double rest = (1 - last.progress) * (last.value - middle.value) / (last.progress - middle.progress);
        const double doubt = 0.4 * (1 - last.progress);
        wholes.push_back({std::log(last.value + rest), doubt, doubt, std::log(last.value)});
    }
    return wholes;
}

}  // namespace scalescout::modeler
