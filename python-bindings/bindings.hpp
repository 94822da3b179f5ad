#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/unique_ptr.h>
#include <nanobind/stl/vector.h>

#include "base/parallel.hpp"
#include "formats/settings/settings.hpp"

/// The module `scalescout._core`. It is private: the package's Python files give it its public form.
namespace scalescout::python {

namespace nb = nanobind;

/// Lets other Python threads run, and Ctrl-C end the work.
class Interruptible {
public:
    Interruptible();

private:
    nb::gil_scoped_release released_;
    analysis::LoopWatcher watcher_;
};

using WithoutGil = nb::call_guard<Interruptible>;
using InputRows = nb::ndarray<const double, nb::ndim<2>, nb::c_contig, nb::device::cpu>;
using OutputRows = nb::ndarray<double, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

/// Dicts and lists become what the TOML reader gives, so that both forms get the same checks.
formats::Setting to_setting(nb::handle value, const std::string& key, const std::string& place, int depth);

void bind_measurements(nb::module_& module);
void bind_models(nb::module_& module);
void bind_answers(nb::module_& module);
void bind_planning(nb::module_& module);
void bind_bench(nb::module_& module);

}  // namespace scalescout::python
