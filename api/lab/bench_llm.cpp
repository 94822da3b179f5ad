#include <fmt/format.h>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cstdlib>

#include "api/lab/commands.hpp"
#include "api/lab/progress.hpp"
#include "api/lab/reading.hpp"
#include "experiments/llm/audit_report.hpp"
#include "experiments/llm/endpoint.hpp"

namespace scalescout::api {
namespace {

std::string environment_text(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value == nullptr ? "" : value;
}

std::filesystem::path reply_cache(const Arguments& arguments) {
    if (const auto folder = arguments.text("cache")) {
        return *folder == "off" ? "" : *folder;
    }
    if (const auto root = environment_text("XDG_CACHE_HOME"); !root.empty()) {
        return root + "/scalescout/llm";
    }
    const auto home = environment_text("HOME");
    return home.empty() ? "" : home + "/.cache/scalescout/llm";
}

tuning::EndpointOptions endpoint_options(const Arguments& arguments) {
    if (!arguments.has("endpoint") || !arguments.has("model")) {
        throw InputError(
            "bench llm needs --endpoint and --model: it sends rows of the table there, so there is no default. "
            "Example: --endpoint http://127.0.0.1:8080/v1 --model smollm2");
    }
    tuning::EndpointOptions options{.url = *arguments.text("endpoint"), .model = *arguments.text("model")};
    if (const auto name = arguments.text("key-env")) {
        options.key = environment_text(*name);
        if (options.key.empty()) {
            throw InputError("--key-env needs the name of a variable that holds the key, and that one is not set");
        }
    }
    options.temperature = arguments.number("temperature").value_or(options.temperature);
    if (options.temperature < 0 || options.temperature > 2) {
        throw InputError("--temperature needs a number from 0 to 2");
    }
    options.max_tokens = static_cast<int>(arguments.integer("max-tokens", 1, 100'000).value_or(options.max_tokens));
    options.timeout_seconds = static_cast<double>(arguments.integer("timeout", 1, 86'400).value_or(120));
    options.retries = static_cast<int>(arguments.integer("retries", 0, 10).value_or(options.retries));
    options.cache = reply_cache(arguments);
    return options;
}

Result run_bench_llm(const Arguments& arguments) {
    const auto format = arguments.choice("format", {"text", "json"});
    tuning::AuditOptions options;
    options.queries = arguments.integer("queries", 1, 10'000).value_or(options.queries);
    options.examples = arguments.integer("examples", 2, 1000).value_or(options.examples);
    options.samples = arguments.integer("samples", 1, 1000).value_or(options.samples);
    options.seed = arguments.integer("seed", 0).value_or(0);
    const std::size_t probes = arguments.integer("probes", 0, 1000).value_or(10);
    tuning::Endpoint endpoint(endpoint_options(arguments));

    const auto& file = arguments.operands.front();
    std::vector<std::string> warnings;
    const auto table = load_tuning_table(file, arguments, warnings);
    tuning::AuditReport result{.queries = tuning::draw_queries(table, options), .samples = options.samples};
    if (result.queries.size() < options.queries) {
        warnings.push_back(fmt::format("the table has only {} configurations to ask about", result.queries.size()));
    }
    std::ranges::for_each(warnings, arguments.observer.warn);

    const tuning::Chat chat = [&](const auto& conversation, auto seed) { return endpoint.reply(conversation, seed); };
    Progress progress(arguments.observer, "queries");
    for (std::size_t done = 0; done < result.queries.size(); ++done) {
        progress.show(done, result.queries.size());
        tuning::ask_model(chat, table, result.samples, result.queries[done]);
    }
    result.audit = tuning::audit_answers(table, result.queries);
    result.probes = tuning::probe_arithmetic(chat, probes, Random(options.seed));
    if (endpoint.replies_cut_off() > 0) {
        arguments.observer.warn(warnings.emplace_back(fmt::format(
            "{} replies were cut off and count as no answer. Raise --max-tokens", endpoint.replies_cut_off())));
    }
    arguments.observer.say(fmt::format("{} replies from the endpoint, {} from the cache", endpoint.replies_fetched(),
                                       endpoint.replies_from_cache()));
    return printed(arguments,
                   format == "json" ? tuning::audit_json(result, table.space, warnings) : tuning::audit_text(result));
}

}  // namespace

Command bench_llm_command() {
    return {.name = "bench llm",
            .summary = "Test whether a language model predicts performance or copies its examples",
            .operands = {"TABLE"},
            .example = "scalescout bench llm runs.csv --endpoint http://127.0.0.1:8080/v1 --model smollm2",
            .options = with_input_options(
                {{"endpoint", "URL", "An OpenAI-compatible API, which is sent rows of the table (no default)"},
                 {"model", "NAME", "The model to ask there"},
                 {"key-env", "VARIABLE", "The environment variable that holds the API key (default: no key is sent)"},
                 {"queries", "N", "Configurations to ask about (default: 30)"},
                 {"examples", "N", "Examples in each prompt (default: 20)"},
                 {"samples", "N", "Replies to average for each query (default: 10)"},
                 {"probes", "N", "Questions of each kind of arithmetic (default: 10)"},
                 {"temperature", "T", "The model's sampling temperature (default: 0.7)"},
                 {"max-tokens", "N", "The longest reply (default: 32)"},
                 {"timeout", "SECONDS", "How long to wait for a reply (default: 120)"},
                 {"retries", "N", "Retries after a timeout, a rate limit or a server error (default: 3)"},
                 {"cache", "FOLDER", "Where replies are kept, or off (default: ~/.cache/scalescout/llm)"},
                 {"seed", "S", "Picks the queries and their examples (default: 0)"},
                 {"format", "FORMAT", "text or json"}}),
            .answer = run_bench_llm};
}

}  // namespace scalescout::api
