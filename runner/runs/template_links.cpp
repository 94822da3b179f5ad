#include "runner/runs/template_links.hpp"

#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <string>

namespace scalescout::runner {

void require_room_for_templates(const Order& order) {
    for (const auto& name : order.linked_templates) {
        const auto path = order.directory / name;
        std::error_code error;
        const auto target = std::filesystem::read_symlink(path, error).string();
        const auto ending = (RunFolder("/").work() / name).string();
        const bool is_leftover =
            target.ends_with(ending) && RunFolder(target.substr(0, target.size() - ending.size())).order();
        if (std::filesystem::exists(path) && !is_leftover) {
            throw InputError(
                fmt::format("{} exists already, and the command would read it in place of the filled template. Move it "
                            "away, or pass {{run_folder}}/{} to the command",
                            path.string(), name));
        }
    }
}

TemplateLinks::TemplateLinks(const Order& order, const RunFolder& folder) {
    require_room_for_templates(order);
    for (const auto& name : order.linked_templates) {
        const auto& link = links_.emplace_back(order.directory / name);
        std::filesystem::create_directories(link.parent_path());
        std::filesystem::remove(link);
        std::filesystem::create_symlink(folder.work() / name, link);
    }
}

TemplateLinks::~TemplateLinks() {
    for (const auto& link : links_) {
        if (std::error_code ignored; std::filesystem::is_symlink(link, ignored)) {
            std::filesystem::remove(link, ignored);
        }
    }
}

}  // namespace scalescout::runner
