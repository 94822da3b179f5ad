#pragma once

#include <filesystem>
#include <vector>

#include "runner/runs/run_folder.hpp"

namespace scalescout::runner {

/// Throws InputError if a file of the user's lies where one of the order's templates belongs.
void require_room_for_templates(const Order& order);

/// While it lives, the filled templates in the run's folder also appear in the directory where the commands run. They
/// are links, so that one which a killed run left can be told from a file of the user's.
class TemplateLinks {
public:
    /// Throws as `require_room_for_templates` does.
    TemplateLinks(const Order& order, const RunFolder& folder);
    TemplateLinks(const TemplateLinks&) = delete;
    TemplateLinks& operator=(const TemplateLinks&) = delete;
    ~TemplateLinks();

private:
    std::vector<std::filesystem::path> links_;
};

}  // namespace scalescout::runner
