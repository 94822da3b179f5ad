#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "experiments/llm/chat.hpp"

namespace scalescout::tuning {

struct EndpointOptions {
    /// The base of an OpenAI-compatible API, which usually ends in "/v1". There is no default.
    std::string url;
    std::string model;
    /// Never written to the cache or a message.
    std::string key;
    double temperature = 0.7;
    int max_tokens = 32;
    double timeout_seconds = 120;
    /// Further attempts after a timeout, a lost connection, or status 408, 429 or 5xx.
    int retries = 3;
    /// A folder that keeps each reply. Empty: none is kept.
    std::filesystem::path cache;
};

class Endpoint {
public:
    /// Throws InputError if the address, the key or the cache folder is unusable.
    explicit Endpoint(EndpointOptions options);

    /// Empty if the reply was cut off, since "12" may have been the start of "125". Throws InputError if the server
    /// refuses the request, and std::runtime_error once the retries are used up.
    [[nodiscard]] std::string reply(const Conversation& conversation, std::uint32_t seed);

    [[nodiscard]] std::size_t replies_fetched() const { return fetched_; }
    [[nodiscard]] std::size_t replies_from_cache() const { return cached_; }
    [[nodiscard]] std::size_t replies_cut_off() const { return cut_off_; }

private:
    /// Nothing if the reply was cut off.
    [[nodiscard]] std::optional<std::string> fetch(const Conversation& conversation, std::uint32_t seed);

    EndpointOptions options_;
    std::size_t fetched_ = 0;
    std::size_t cached_ = 0;
    std::size_t cut_off_ = 0;
    /// Newer models refuse `max_tokens`, and older servers ignore its successor.
    const char* limit_name_ = "max_tokens";
};

}  // namespace scalescout::tuning
