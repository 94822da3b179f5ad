#include "runner/recipe/recipe.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "formats/logs/mark_reader.hpp"
#include "formats/settings/kept_study.hpp"
#include "runner/recipe/setting_text.hpp"
#include "runner/runs/profiler.hpp"
#include "runner/system/command_line.hpp"
#include "runner/system/files.hpp"
#include "runner/system/variables.hpp"
#include "study/ledger.hpp"

namespace scalescout::runner {
namespace {

constexpr int most_warmups = 100;
constexpr std::uintmax_t largest_template = 16U << 20U;

bool is_for_a_scheduler(const formats::Setting& entry) {
    return entry.kind == formats::Setting::Kind::table && entry.key != "environment" && entry.key != "files";
}

const formats::Setting& checked_run_table(const formats::Setting& document) {
    const auto* table = document.find("run");
    if (table == nullptr || table->find("command") == nullptr) {
        (table != nullptr ? *table : document)
            .fail("the study has no command. Add [run], and below it a line such as: command = \"./app --size {n}\"");
    }
    auto own = *table;
    std::erase_if(own.children, is_for_a_scheduler);
    own.allow_only({"command", "setup", "before", "warmup", "check", "after", "stdin", "time_limit", "rounds",
                    "directory", "folder", "environment", "files"});
    return *table;
}

std::span<const formats::Setting> entries_of(const formats::Setting& table, std::string_view key) {
    const auto* entry = table.find(key);
    return entry != nullptr ? entry->entries() : std::span<const formats::Setting>{};
}

std::string digest_text(std::string_view text) {
    return fmt::format("{:016x}", digest(text));
}

std::string table_digest(const formats::Setting* table) {
    return digest_text(table != nullptr ? formats::to_toml(*table) : "");
}

bool is_beside_the_study(std::string_view word) {
    return word.starts_with("./") || word.starts_with("../");
}

std::string filled_to_keep(const formats::Setting& setting, const Labels& values) {
    const auto text = setting.word();
    return at_place(setting, [&] { return fill_to_keep(text, values); });
}

std::vector<std::string> progress_templates(const formats::Setting& table) {
    std::vector<std::string> templates;
    for (const auto& item : items_of(table, "extract")) {
        templates.push_back(item.text());
    }
    return templates;
}

/// Whether a run is told of the path: by a word, a variable, its input or one of its files.
bool mentions(const Order& order, const Labels& files, const std::string& path) {
    const auto holds = [&](const std::string& text) { return text.find(path) != std::string::npos; };
    return order.input == path || std::ranges::any_of(order.environment, holds, &Labels::value_type::second) ||
           std::ranges::any_of(files, holds, &Labels::value_type::second) ||
           std::ranges::any_of(order.steps, [&](const Step& step) { return std::ranges::any_of(step.words, holds); });
}

}  // namespace

std::string read_template(const formats::Setting& entry, const std::filesystem::path& home) {
    const auto path = home / entry.text();
    std::error_code error;
    auto content = std::filesystem::file_size(path, error) <= largest_template ? file_content(path) : std::nullopt;
    if (!content || content->find('\0') != std::string::npos) {
        entry.fail(fmt::format("cannot read the template {}. Name a UTF-8 text file of at most 16 MiB", path.string()));
    }
    content->erase(0, content->starts_with("\xEF\xBB\xBF") ? 3 : 0);
    std::erase(*content, '\r');
    return *content;
}

Recipe::Recipe(const std::filesystem::path& file, formats::Purpose purpose)
    : Recipe(formats::read_settings(file), file.has_parent_path() ? file.parent_path() : ".", purpose) {}

Recipe::Recipe(formats::Setting document, const std::filesystem::path& home, formats::Purpose purpose)
    : document_(std::move(document)),
      home_(std::filesystem::weakly_canonical(std::filesystem::absolute(home))),
      variants_(formats::study_from(document_, purpose)),
      values_(document_),
      run_(checked_run_table(document_)),
      measure_(document_.find("measure")) {
    if (const auto* directory = run_.find("directory")) {
        directory_ =
            std::filesystem::weakly_canonical((home_ / directory->text() / "").lexically_normal().parent_path());
    }
    if (const auto* rounds = run_.find("rounds")) {
        rounds_ = rounds->count(1);
    }
    if (const auto* warmup = run_.find("warmup")) {
        warmups_ = warmup->count(0);
        if (warmups_ > most_warmups) {
            warmup->fail(fmt::format("a run may have at most {} warm-ups. Ask for fewer", most_warmups));
        }
    }
    for (const auto& entry : entries_of(run_, "files")) {
        templates_.push_back(read_template(entry, home_));
    }
    read_progress(purpose);
    (void)setup();
    check_points();
    if (purpose == formats::Purpose::prediction) {
        check_metric();
    }
}

void Recipe::read_progress(formats::Purpose purpose) {
    const auto* table = progress_table();
    // Marks are stamped with the wall time, so they tell nothing of other metrics. A profile needs a whole run.
    const bool follows = table != nullptr && purpose == formats::Purpose::prediction && measure_.profiler().empty() &&
                         (study().metric.empty() || study().metric == "time");
    for (auto& variant : variants_) {
        variant.reports_progress = follows;
    }
    if (!follows) {
        return;
    }
    if (!measure_.has_wall_time()) {
        table->fail(
            "progress marks have the command's wall time, which the study does not measure. Add process = [\"time\"] "
            "to [measure], and give a time that is read from the output another name");
    }
    if (const auto* total = table->find("total")) {
        progress_total_.emplace(*total, values_);
    }
    const auto templates = progress_templates(*table);
    const auto& extract = *table->find("extract");
    const auto has = [&](std::string_view field) {
        return std::ranges::any_of(templates, [&](const std::string& text) { return text.find(field) != text.npos; });
    };
    if (!progress_total_ && has("{done}") && !has("{total}")) {
        extract.fail(
            fmt::format("it is not said what {{done}} counts up to. Put {{total}} into the template, or add {}",
                        extract.place == "--progress" ? "--progress-total 1000" : "a line such as total = 1000"));
    }
    at_place(extract,
             [&] { (void)formats::MarkReader(templates, progress_total_ ? std::optional{1.0} : std::nullopt); });
}

ProgressRule Recipe::progress_rule(const VariantPoint& at, const Labels& names) const {
    const auto& table = *progress_table();
    const auto* from = table.find("from");
    return {.extract = progress_templates(table),
            .total = progress_total_ ? std::optional{(*progress_total_)(at)} : std::nullopt,
            .from = from != nullptr ? filled_to_keep(*from, names) : "",
            .keeps_output = measure_.reads_output(),
            .digest = progress_digest()};
}

void Recipe::check_points() const {
    // A mistake in a template shows at some value, so each is tried once, not each combination.
    std::set<std::pair<std::string, std::string>> tried;
    for (const auto& study : variants_) {
        for (const auto& candidate : study.candidates) {
            const VariantPoint at{candidate.point, study.variant};
            const auto before = tried.size();
            for (auto& value : values_.texts(at)) {
                tried.insert(std::move(value));
            }
            if (tried.size() > before) {
                check_point(at);
            }
        }
    }
}

void Recipe::check_metric() const {
    Measurements trial{.parameters = study().parameters, .points = {study().candidates.front().point}};
    for (const auto& reading : measure_.foreseen()) {
        trial.series.push_back({reading.region, reading.metric, reading.unit, {}, {{.value = 1}}});
    }
    const auto* named = document_.find("metric");
    const auto* table = document_.find("measure");
    at_place(named != nullptr   ? *named
             : table != nullptr ? *table
                                : document_,
             [&] { (void)make_ledger(study(), trial); });
}

std::optional<std::filesystem::path> Recipe::folder() const {
    const auto* folder = run_.find("folder");
    return folder != nullptr ? std::optional<std::filesystem::path>{folder->text()} : std::nullopt;
}

const formats::Setting* Recipe::cores_rule() const {
    const auto* budget = document_.find("budget");
    return budget != nullptr ? budget->find("cores") : nullptr;
}

std::string Recipe::measure_digest() const {
    return table_digest(document_.find("measure"));
}

std::string Recipe::progress_digest() const {
    return table_digest(progress_table());
}

Charge Recipe::charge(const VariantPoint& at) const {
    const auto* own = find_variant(variants_, at.variant);
    const auto& rules = own != nullptr ? *own : study();
    Charge charge{.cores = rules.cores_at(at.point)};
    if (rules.budget_resource != Resource::cores) {
        (rules.budget_resource == Resource::nodes ? charge.nodes : charge.gpus) = rules.resource_at(at.point);
    }
    return charge;
}

const formats::Setting* Recipe::scheduler_table() const {
    const auto table = std::ranges::find_if(run_.entries(), is_for_a_scheduler);
    return table != run_.entries().end() ? &*table : document_.find("slurm");
}

bool Recipe::has_other_steps() const {
    return warmups_ > 0 || !measure_.profiler().empty() ||
           std::ranges::any_of(run_.entries(), [](const formats::Setting& entry) {
               return entry.key == "before" || entry.key == "check" || entry.key == "after";
           });
}

void Recipe::check_point(const VariantPoint& at) const {
    const RunFolder folder(home_ / "0001");
    (void)order(at, folder);
    measure_.check_names(names(at, folder));
}

Labels Recipe::names(const VariantPoint& at, const RunFolder& folder) const {
    auto names = values_.texts(at);
    names.emplace_back("study_folder", home_.string());
    names.emplace_back("run_folder", folder.work().string());
    return names;
}

std::vector<std::string> Recipe::command(const formats::Setting& setting, const Labels& names) const {
    std::vector<std::string> words;
    if (setting.kind == formats::Setting::Kind::list) {
        for (const auto& item : setting.items()) {
            words.push_back(item.word());
        }
    } else {
        const auto& text = setting.text();
        words = at_place(setting, [&] { return split_command(text); });
    }
    if (words.empty()) {
        setting.fail(fmt::format("\"{}\" is empty. Name a program", setting.key));
    }
    if (words[0].find('=') < words[0].find('/')) {
        setting.fail(fmt::format("\"{}\" is no program. Set variables under [run.environment]", words[0]));
    }
    words = at_place(setting, [&] { return fill_command(words, names); });
    if (!directory_.empty()) {
        return words;
    }
    // Runs have folders of their own, but "./app" plainly means the one that the user sees.
    for (auto& word : words) {
        const auto value = with_variable_values(word);
        const bool path = &word == words.data() && value.find('/') != std::string::npos && !value.starts_with('/');
        if (path || (is_beside_the_study(value) && value.find_first_of(" \n") == std::string::npos)) {
            word = (home_ / (word.starts_with("./") ? word.substr(2) : word)).string();
        }
    }
    return words;
}

std::vector<std::string> Recipe::marked_command(Labels names) const {
    const auto& setting = *run_.find("command");
    if (measure_.profiler().empty()) {
        return command(setting, names);
    }
    // The mark is filled like a value, by a word that no command has.
    const std::string stand_in = "profiler:" + digest_text(profiler_mark);
    names.emplace_back("profile", stand_in);
    auto words = command(setting, names);
    const auto marks = std::ranges::count_if(words, [&](auto& word) { return word.find(stand_in) != word.npos; });
    if (marks > 1 || marks != std::count(words.begin(), words.end() - 1, stand_in)) {
        setting.fail("{profile} must stand once, as a word of its own before the program: mpirun {profile} ./app");
    }
    if (marks == 0 &&
        is_one_of(std::filesystem::path(words[0]).filename().string(), "mpirun mpiexec srun aprun jsrun")) {
        setting.fail(
            "the profiler would see only the launcher. Put {profile} before the program: mpirun -n 4 {profile} ./app");
    }
    words.insert(words.begin(), marks == 0 ? 1 : 0, stand_in);
    std::ranges::replace(words, stand_in, std::string(profiler_mark));
    return words;
}

std::vector<std::vector<std::string>> Recipe::setup() const {
    std::vector<std::vector<std::string>> commands;
    for (const auto& item : items_of(run_, "setup")) {
        commands.push_back(command(item, {{"study_folder", home_.string()}}));
    }
    return commands;
}

Order Recipe::order(const VariantPoint& at, const RunFolder& folder) const {
    const auto known = names(at, folder);
    Order order{.charge = charge(at), .directory = directory_, .job_settings = table_digest(scheduler_table())};
    const auto files = input_files(at, folder);
    for (const auto& [name, content] : files) {
        order.inputs += digest_text(name + '\0' + content);
    }
    order.inputs = digest_text(order.inputs);
    const auto add_steps = [&](const char* role) {
        for (const auto& item : items_of(run_, role)) {
            order.steps.push_back({role, command(item, known)});
        }
    };
    auto measured = marked_command(known);
    // A profiler slows a program by no steady factor, so the time is taken from an execution without it.
    if (order.profiler = measure_.profiler(); !order.profiler.empty()) {
        order.sample_period = sample_period_for(study().budget);
        add_steps("before");
        order.steps.push_back({"profile", measured});
        std::erase(measured, profiler_mark);
    }
    add_steps("before");
    order.steps.insert(order.steps.end(), warmups_, {"warmup", measured});
    order.steps.push_back({"command", measured});
    add_steps("check");
    add_steps("after");
    for (const auto& entry : entries_of(run_, "environment")) {
        if (entry.key.empty() || entry.key.find_first_of("= \n") != std::string::npos) {
            entry.fail(fmt::format("\"{}\" cannot name a variable. Use letters, digits and _", entry.key));
        }
        order.environment.emplace_back(entry.key, filled_to_keep(entry, known));
    }
    if (const auto* input = run_.find("stdin")) {
        const auto name = filled(*input, known);
        const bool is_template = std::ranges::count(files, name, &Labels::value_type::first) > 0;
        const auto base = name.starts_with('/')                 ? std::filesystem::path()
                          : !directory_.empty() && !is_template ? directory_
                          : is_beside_the_study(name)           ? home_
                                                                : folder.work();
        order.input = base / filled_to_keep(*input, known);
    }
    for (const auto& file : directory_.empty() ? Labels{} : files) {
        if (!mentions(order, files, (folder.work() / file.first).string())) {
            order.linked_templates.push_back(file.first);
        }
    }
    if (study().reports_progress) {
        order.progress = progress_rule(at, known);
    }
    if (const auto* limit = run_.find("time_limit")) {
        order.time_limit = limit->seconds();
        if (*order.time_limit == 0) {
            limit->fail("a time limit of 0 ends every run. Raise it, or remove the line");
        }
    }
    return order;
}

Labels Recipe::input_files(const VariantPoint& at, const RunFolder& folder) const {
    const auto known = names(at, folder);
    Labels files;
    for (const auto& entry : entries_of(run_, "files")) {
        const std::filesystem::path name = at_place(entry, [&] { return fill(entry.key, known); });
        if (name.is_absolute() || !name.has_filename() || std::count(name.begin(), name.end(), "..") > 0) {
            entry.fail(fmt::format("\"{}\" is no file within the run's folder. Give a plain name", name.string()));
        }
        const auto& text = templates_[files.size()];
        const bool script = name.extension() == ".sh" || text.starts_with("#!");
        files.emplace_back(name.string(), at_place(entry, [&] {
                               return fill_to_keep(text, known, script ? Destination::code : Destination::file);
                           }));
    }
    return files;
}

}  // namespace scalescout::runner
