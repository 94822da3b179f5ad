#include "answers/culprits/model_cache.hpp"

#include <set>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "modeler/data/metric_kind.hpp"

namespace scalescout {

const Model& ModelCache::keep(Model model) {
    if (!model.error.empty() && model.sample_count > 0) {
        throw InputError("region " + in_quotes(model.region) + ": " + model.error);
    }
    return own_.emplace_back(std::move(model));
}

void ModelCache::fit(std::span<const std::size_t> series) {
    std::vector<bool> is_wanted(models_.size());
    std::set<std::string_view> regions;
    for (const auto index : series) {
        if (models_[index] == nullptr) {
            is_wanted[index] = true;
            regions.insert(measured_.series[index].region);
        }
    }
    Measurements chosen{.parameters = measured_.parameters, .points = measured_.points, .runs = measured_.runs};
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < models_.size(); ++index) {
        const auto& one = measured_.series[index];
        if (is_wanted[index] || (regions.contains(one.region) && modeler::kind_of(one) == modeler::MetricKind::count)) {
            chosen.series.push_back(one);
            places.push_back(index);
        }
    }
    auto fitted = scalescout::fit(chosen, options_);
    for (std::size_t index = 0; index < fitted.size(); ++index) {
        models_[places[index]] = &keep(std::move(fitted[index]));
    }
}

const Model& ModelCache::fit(const Series& series) {
    return keep(scalescout::fit(measured_, series, options_));
}

}  // namespace scalescout
