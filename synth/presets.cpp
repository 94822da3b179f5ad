#include <fmt/format.h>
#include <fmt/ranges.h>
#include <scalescout/error.hpp>

#include <algorithm>

#include "synth/families.hpp"
#include "synth/scenario.hpp"

namespace scalescout::synth {
namespace {

std::vector<Scenario> all_presets() {
    const std::vector every_noise{NoiseKind::uniform, NoiseKind::log_normal, NoiseKind::heavy_tailed,
                                  NoiseKind::size_dependent};
    const std::vector parallel{CostRule::processes, CostRule::nodes};
    // "field" is a mixture itself.
    auto single = family_names();
    std::erase(single, "field");
    auto off_form = single;
    std::erase_if(off_form, [](const std::string& name) { return !is_off_form(name); });
    return {
        {.name = "mixed", .families = single, .noise_kinds = every_noise},
        {.name = "published",
         .parameters = {2, 4},
         .families = {"published"},
         .noise_kinds = {NoiseKind::uniform},
         .noise = {0.05, 0.05},
         .values = {{4, 8, 16, 32, 64}, {10, 20, 30, 40, 50}, {1000, 2000, 3000, 4000, 5000}, {10, 12, 14, 16, 18}},
         .target = {128, 60, 6000, 20},
         .cost_rules = {CostRule::processes}},
        {.name = "weak-scaling", .families = {"weak"}, .cost_rules = parallel},
        {.name = "strong-scaling", .families = {"strong", "strong", "falling"}, .cost_rules = parallel},
        {.name = "communication-bound", .parameters = {1, 3}, .families = {"communication"}, .cost_rules = parallel},
        {.name = "noisy-machine",
         .families = {"normal", "weak", "strong", "communication"},
         .noise_kinds = {NoiseKind::log_normal, NoiseKind::heavy_tailed, NoiseKind::size_dependent},
         .noise = {0.08, 0.25}},
        {.name = "off-form", .families = off_form},
        {.name = "field",
         .parameters = {1, 2},
         .families = {"field"},
         .noise_kinds = {NoiseKind::log_normal, NoiseKind::heavy_tailed, NoiseKind::size_dependent},
         .noise = {0.003, 0.13},
         .repetitions = 3,
         .value_count = {5, 12},
         .most_points = 100,
         .target_steps = {1, 2}},
        // What else the shipped policy learns from, and the families that it never meets.
        {.name = "training",
         .families = {"published", "published", "published", "normal", "normal", "falling", "weak", "strong",
                      "free-exponent", "two-term", "regime", "bend", "imbalance"},
         .noise_kinds = every_noise,
         .most_points = 1000},
        {.name = "held-out",
         .families = {"communication", "overlap", "exponential", "cache", "drift"},
         .noise_kinds = every_noise},
    };
}

}  // namespace

std::vector<std::string> preset_names() {
    const auto presets = all_presets();
    std::vector<std::string> names(presets.size());
    std::ranges::transform(presets, names.begin(), &Scenario::name);
    return names;
}

Scenario preset(std::string_view name) {
    for (auto& scenario : all_presets()) {
        if (scenario.name == name) {
            return std::move(scenario);
        }
    }
    throw InputError(fmt::format("\"{}\" is not a preset. Name a scenario file, or choose from: {}", name,
                                 fmt::join(preset_names(), ", ")));
}

}  // namespace scalescout::synth
