#include <omp.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <chrono>

#include "api/command.hpp"
#include "base/option_name.hpp"
#include "base/threads.hpp"
#include "python-bindings/bindings.hpp"

namespace {

bool is_switch(std::string_view name) {
    static const auto questions = scalescout::api::questions();
    return std::ranges::any_of(questions, [&](const auto& question) {
        return std::ranges::any_of(question.options,
                                   [&](const auto& one) { return one.name == name && one.value.empty(); });
    });
}

/// An option as a keyword argument, as in `along=`, `cores=16` or `weak=True`.
std::string keyword_of(std::string_view name, std::string_view value) {
    std::string keyword(name == "params" ? "parameters" : (name == "source" ? "sources" : name));
    std::ranges::replace(keyword, '-', '_');
    return keyword.append("=").append(is_switch(name) ? "True" : value);
}

}  // namespace

scalescout::python::Interruptible::Interruptible()
    : watcher_([last = std::chrono::steady_clock::now()](std::size_t, std::size_t) mutable {
          // Taking the interpreter's lock may mean a wait.
          if (const auto now = std::chrono::steady_clock::now(); now - last > std::chrono::milliseconds(100)) {
              last = now;
              const nb::gil_scoped_acquire held;
              if (PyErr_CheckSignals() != 0) {
                  throw nb::python_error();
              }
          }
      }) {}

NB_MODULE(_core, module) {  // NOLINT(performance-unnecessary-value-param)
    using namespace scalescout::python;
    // Notebooks keep objects alive until the interpreter exits, which is no leak.
    nb::set_leak_warnings(false);
    scalescout::heed_cpu_quota();
    scalescout::word_options_with(keyword_of);
    module.def("is_switch", &is_switch);
    module.def("use_one_thread", [] { omp_set_num_threads(1); });
    module.attr("version") = SCALESCOUT_VERSION;
    nb::exception<scalescout::InputError>(module, "InputError", PyExc_ValueError).attr("__module__") = "scalescout";
    bind_measurements(module);
    bind_models(module);
    bind_answers(module);
    bind_planning(module);
    bind_bench(module);
}
