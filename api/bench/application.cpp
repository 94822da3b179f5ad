#include "api/bench/application.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <memory>

#include "synth/case.hpp"

namespace scalescout::api {

Application draw_application(const ApplicationOptions& options) {
    const auto& [preset, parameters, noise, seed, index] = options;
    auto scenario = synth::preset(preset);
    const auto most = scenario.values.empty() ? synth::most_parameters : static_cast<int>(scenario.values.size());
    if (parameters && (*parameters < 1 || *parameters > most)) {
        throw InputError(fmt::format("this preset has from 1 to {} parameters", most));
    }
    scenario.parameters = parameters ? synth::Range<int>{*parameters, *parameters} : scenario.parameters;
    scenario.noise = noise ? synth::Range<double>{*noise, *noise} : scenario.noise;
    const auto drawn = std::make_shared<const synth::Case>(synth::draw(scenario, seed, index));
    return {.study = drawn->study,
            .cores_rule = drawn->cores_rule,
            .family = drawn->family,
            .formula = drawn->truth.text(drawn->study.parameters),
            .grid_cost = drawn->grid_cost(),
            .truth = [drawn](const Point& point) { return drawn->truth(point); },
            .measure = std::bind_front(&synth::Case::measure, drawn)};
}

}  // namespace scalescout::api
