#include "answers/culprits/culprits.hpp"

#include "python-bindings/bindings.hpp"
#include "report/answers/culprits_report.hpp"

namespace scalescout::python {

void bind_culprits(nb::module_& module) {
    module.def(
        "culprits",
        [](const Measurements& measured, std::size_t along, const Point& target, bool weak, const std::string& scaling,
           const std::string& metric, double least_share, std::optional<std::size_t> most, double level) {
            const auto result =
                find_culprits(measured, {along, target, weak, scaling, metric, least_share, most, level});
            return report::culprits_document(result);
        },
        nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none(), nb::arg(),
        WithoutGil());
}

}  // namespace scalescout::python
