#include "experiments/llm/endpoint.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>
#include <scalescout/error.hpp>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <optional>
#include <utility>

#include "base/json_writer.hpp"
#include "base/text.hpp"
#include "experiments/llm/http.hpp"
#include "formats/files/atomic_file.hpp"
#include "runner/system/process.hpp"

namespace scalescout::tuning {
namespace {

constexpr double first_wait_seconds = 0.25;
/// Rate limits count by the minute, so three retries should outlast one.
constexpr double first_rate_limit_wait_seconds = 4;
constexpr double longest_wait_seconds = 60;

std::string chat_request(const EndpointOptions& options, const Conversation& conversation, std::uint32_t seed,
                         const char* limit_name) {
    JsonWriter json;
    json.begin_object().field("model", options.model).key("messages").begin_array();
    for (const auto& message : conversation) {
        json.begin_object().field("role", message.role).field("content", message.content).end_object();
    }
    json.end_array().field("temperature", options.temperature).field(limit_name, options.max_tokens);
    return json.field("seed", seed).end_object().text();
}

/// The text at `pointer`; empty for null, which is what a model that only thought or refused gives.
std::optional<std::string> text_in_json(const nlohmann::json& json, const char* pointer) {
    const nlohmann::json::json_pointer place(pointer);
    if (!json.contains(place) || !(json[place].is_string() || json[place].is_null())) {
        return std::nullopt;
    }
    return json[place].is_null() ? "" : json[place].get<std::string>();
}

std::filesystem::path cache_entry(const std::filesystem::path& cache, std::string_view request) {
    return cache / fmt::format("{:016x}.json", digest(request));
}

/// Replies were paid for, so those that were filed under another hash are filed anew.
void refile_replies(const std::filesystem::path& cache) {
    std::error_code ignored;
    const std::vector<std::filesystem::path> entries(std::filesystem::directory_iterator(cache, ignored), {});
    for (const auto& entry : entries) {
        if (entry.extension() == ".json" && entry.stem().native().size() == 16 && is_regular_file(entry, ignored)) {
            if (const auto request =
                    text_in_json(nlohmann::json::parse(std::ifstream(entry), nullptr, false), "/request")) {
                std::filesystem::rename(entry, cache_entry(cache, *request), ignored);
            }
        }
    }
}

/// The start of what the server said. Some quote the key that they reject.
std::string response_excerpt(std::string body, const std::string& key) {
    for (std::size_t at = 0; !key.empty() && (at = body.find(key, at)) != std::string::npos; at += 3) {
        body.replace(at, key.size(), "***");
    }
    return body.substr(0, 200);
}

std::string_view remedy_for_status(long status) {
    if (status == 401 || status == 403) {
        return "Name the variable that holds the key with --key-env";
    }
    if (status >= 300 && status < 400) {
        return "Redirects are not followed: give the final address as --endpoint";
    }
    return "Check --model, and that --endpoint is an OpenAI-compatible API, whose address usually ends in /v1";
}

}  // namespace

Endpoint::Endpoint(EndpointOptions options) : options_(std::move(options)) {
    check_url(options_.url);
    options_.url.erase(options_.url.find_last_not_of('/') + 1);
    if (!options_.url.ends_with("/chat/completions")) {
        options_.url += "/chat/completions";
    }
    if (std::ranges::any_of(options_.key, [](unsigned char letter) { return letter <= ' '; })) {
        throw InputError("the key holds a space or a line break. Set the variable to the key alone");
    }
    std::error_code error;
    if (!options_.cache.empty() && !std::filesystem::create_directories(options_.cache, error) && error) {
        throw InputError(fmt::format("cannot use {} as the cache: {}. Name another folder with --cache",
                                     options_.cache.string(), error.message()));
    }
    refile_replies(options_.cache);
}

std::string Endpoint::reply(const Conversation& conversation, std::uint32_t seed) {
    const std::string request = options_.url + " " + chat_request(options_, conversation, seed, "max_tokens");
    const auto entry = cache_entry(options_.cache, request);
    // A damaged entry counts as absent. One that only shares its hash has another request.
    const auto stored =
        options_.cache.empty() ? nlohmann::json() : nlohmann::json::parse(std::ifstream(entry), nullptr, false);
    if (auto known = text_in_json(stored, "/reply"); known && text_in_json(stored, "/request") == request) {
        ++cached_;
        cut_off_ += stored["reply"].is_null() ? 1 : 0;
        return *std::move(known);
    }
    const auto text = fetch(conversation, seed);
    ++fetched_;
    cut_off_ += text ? 0 : 1;
    if (!options_.cache.empty()) {
        JsonWriter json;
        formats::write_file(entry,
                            json.begin_object().field("request", request).field("reply", text).end_object().text());
    }
    return text.value_or("");
}

std::optional<std::string> Endpoint::fetch(const Conversation& conversation, std::uint32_t seed) {
    const auto post = [&] {
        return post_json(options_.url, chat_request(options_, conversation, seed, limit_name_), options_.key,
                         options_.timeout_seconds);
    };
    for (int attempt = 0;; ++attempt) {
        auto response = post();
        if (response.status == 400 && limit_name_ == std::string_view("max_tokens") &&
            response.body.find("max_completion_tokens") != std::string::npos) {
            limit_name_ = "max_completion_tokens";
            response = post();
        }
        const long status = response.status;
        if (status == 200) {
            const auto json = nlohmann::json::parse(response.body, nullptr, false);
            if (text_in_json(json, "/choices/0/finish_reason") == "length") {
                return std::nullopt;
            }
            if (auto text = text_in_json(json, "/choices/0/message/content")) {
                return text;
            }
        }
        const auto said = response_excerpt(response.body, options_.key);
        const auto cause = status == 0 ? said : fmt::format("status {}, \"{}\"", status, said);
        if (status != 0 && status != 408 && status != 429 && status < 500) {
            throw InputError(
                fmt::format("{} gave no chat completion: {}. {}", options_.url, cause, remedy_for_status(status)));
        }
        if (attempt >= options_.retries) {
            throw std::runtime_error(fmt::format(
                "{} failed {} time{}: {}. Check the server{}", options_.url, attempt + 1, attempt == 0 ? "" : "s",
                cause, options_.cache.empty() ? "" : "; the same command resumes from the cache"));
        }
        const double backoff =
            std::ldexp(status == 429 && response.retry_after == 0 ? first_rate_limit_wait_seconds : first_wait_seconds,
                       2 * attempt);
        runner::sleep_seconds(std::min(std::max(response.retry_after, backoff), longest_wait_seconds));
    }
}

}  // namespace scalescout::tuning
