#include "agent/training/learner.hpp"

#include <torch/cuda.h>
#include <torch/optim/adam.h>
#include <torch/types.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <sstream>

#include "agent/policy/policy_file.hpp"
#include "base/torch_thread.hpp"

namespace scalescout::training {
namespace {

using torch::Tensor;

constexpr std::int64_t checkpoint_format = 3;
constexpr std::size_t supervised_batch = 128;
constexpr double imitation_rate = 0.005;
/// The share of a lesson that is spread over all choices, which leaves the policy room to explore.
constexpr double smoothing = 0.1;
constexpr double padding_logit = -60;

/// Eigen stores by column, so a matrix appears transposed.
Tensor tensor_of(const Eigen::MatrixXf& values, torch::Device device) {
    auto tensor = torch::empty({values.cols(), values.rows()});
    std::copy_n(values.data(), values.size(), tensor.data_ptr<float>());
    return tensor.to(device);
}

Eigen::MatrixXf matrix_of(const Tensor& tensor) {
    const auto plain = tensor.detach().cpu().contiguous();
    return Eigen::Map<const Eigen::MatrixXf>(plain.data_ptr<float>(), plain.size(1), plain.size(0));
}

Tensor weights_of(const Eigen::MatrixXf& values, torch::Device device) {
    return tensor_of(values, device).requires_grad_();
}

/// The twin of `agent::Layer`.
struct TorchLayer {
    Tensor weights;
    Tensor bias;

    TorchLayer(const agent::Layer& layer, torch::Device device)
        : weights(weights_of(layer.weights, device)), bias(weights_of(layer.bias, device)) {}

    [[nodiscard]] agent::Layer plain() const { return {matrix_of(weights), matrix_of(bias)}; }

    /// `own` has a row per offer, `shared` one per decision, and `owners` gives each offer's decision.
    [[nodiscard]] Tensor operator()(const Tensor& own, const Tensor& shared, const Tensor& owners) const {
        const auto split = own.size(1);
        const auto common = torch::addmm(bias, shared, weights.slice(0, split));
        return common.index_select(0, owners).addmm_(own, weights.slice(0, 0, split)).relu_();
    }
};

/// The twin of `agent::Network`.
struct TorchNetwork {
    TorchLayer hidden;
    Tensor output;
    Tensor direct;
    Tensor bias;

    TorchNetwork(const agent::Network& network, torch::Device device)
        : hidden(network.hidden, device),
          output(weights_of(network.output, device)),
          direct(weights_of(network.direct, device)),
          bias(weights_of(Eigen::MatrixXf::Constant(1, 1, network.bias), device)) {}

    [[nodiscard]] std::vector<Tensor> weights() const { return {hidden.weights, hidden.bias, output, direct, bias}; }

    [[nodiscard]] agent::Network plain() const {
        return {hidden.plain(), matrix_of(output), matrix_of(direct), bias.item<float>()};
    }

    /// One row of `inputs` per result.
    [[nodiscard]] Tensor operator()(const Tensor& inputs) const {
        return torch::addmm(hidden.bias, inputs, hidden.weights).relu().mv(output[0]) + inputs.mv(direct[0]) + bias[0];
    }

    [[nodiscard]] Tensor operator()(const Tensor& own, const Tensor& shared, const Tensor& owners) const {
        const auto split = own.size(1);
        const auto offset = shared.mv(direct[0].slice(0, split)) + bias[0];
        return hidden(own, shared, owners).mv(output[0]) + own.mv(direct[0].slice(0, 0, split)) +
               offset.index_select(0, owners);
    }
};

/// Decisions as tensors.
struct DecisionBatch {
    /// A row per offer: its features, its decision, and its place in a table with a row per decision.
    Tensor offers;
    Tensor owners;
    Tensor cells;
    /// A row per decision.
    Tensor rounds;
    Tensor counts;
    Tensor may_close;
    Tensor advantages;
    /// In that table, 1 for the chosen offer; all 0 where the round was ended.
    Tensor chosen;

    DecisionBatch(std::span<const Decision* const> decisions, torch::Device device) {
        Eigen::Index total = 0;
        Eigen::Index longest = 0;
        for (const auto* decision : decisions) {
            total += decision->seen.offer_features.cols();
            longest = std::max(longest, decision->seen.offer_features.cols());
        }
        const auto count = std::ssize(decisions);
        offers = torch::empty({total, decisions.front()->seen.offer_features.rows()});
        owners = torch::empty({total}, torch::kInt64);
        cells = torch::empty_like(owners);
        auto* feature = offers.data_ptr<float>();
        auto* owner = owners.data_ptr<std::int64_t>();
        auto* cell = cells.data_ptr<std::int64_t>();
        Eigen::MatrixXf shared(decisions.front()->seen.round_features.size(), count);
        Eigen::MatrixXf choices = Eigen::MatrixXf::Zero(longest, count);
        Eigen::MatrixXf facts(count, 3);
        for (Eigen::Index row = 0; row < count; ++row) {
            const auto& [seen, choice, advantage] = *decisions[row];
            feature = std::copy_n(seen.offer_features.data(), seen.offer_features.size(), feature);
            for (Eigen::Index place = 0; place < seen.offer_features.cols(); ++place) {
                *owner++ = row;
                *cell++ = (row * longest) + place;
            }
            shared.col(row) = seen.round_features;
            facts.row(row) << static_cast<float>(seen.offer_features.cols()), seen.may_close ? 1.0F : 0.0F, advantage;
            if (choice >= 0) {
                choices(choice, row) = 1;
            }
        }
        offers = offers.to(device);
        owners = owners.to(device);
        cells = cells.to(device);
        rounds = tensor_of(shared, device);
        chosen = tensor_of(choices, device);
        const auto columns = tensor_of(facts, device);
        counts = columns[0];
        may_close = columns[1];
        advantages = columns[2];
    }

    /// From a value per offer.
    [[nodiscard]] Tensor table(const Tensor& values, double padding) const {
        return torch::full({chosen.numel()}, padding, values.options()).index_copy(0, cells, values).view_as(chosen);
    }
};

/// Logarithms of probabilities.
struct LogChances {
    Tensor offers;
    Tensor closing;
    Tensor going_on;

    [[nodiscard]] Tensor of(const Tensor& chosen) const {
        const auto picked = chosen.sum(1);
        return (offers * chosen).sum(1) + (picked * going_on) + ((1 - picked) * closing);
    }
};

std::vector<const Decision*> decisions_of(std::span<const Episode> episodes) {
    std::vector<const Decision*> decisions;
    for (const auto& episode : episodes) {
        for (const auto& decision : episode.decisions) {
            decisions.push_back(&decision);
        }
    }
    return decisions;
}

void descend(torch::optim::Adam& optimiser, const Tensor& loss, double rate) {
    optimiser.param_groups().front().options().set_lr(rate);
    optimiser.zero_grad();
    loss.backward();
    optimiser.step();
}

torch::Device device_named(const std::string& name) {
    if (name == "cuda" && !torch::cuda::is_available()) {
        throw InputError("this libtorch has no CUDA, or finds no GPU. Pass --device cpu");
    }
    return {name};
}

/// Format 1 held the policy's tensors in this order, and then those of a critic.
agent::Policy first_policy(torch::serialize::InputArchive& archive) {
    int number = 0;
    const auto next = [&] {
        c10::IValue value;
        archive.read("weight" + std::to_string(number++), value);
        return matrix_of(value.toTensor());
    };
    const auto network = [&] { return agent::Network{{next(), next()}, next(), next(), next()(0)}; };
    return agent::Policy{{next(), next()}, network(), network()}.from_features(agent::first_feature_names());
}

}  // namespace

struct Learner::State {
    torch::Device device;
    TorchLayer encoder;
    TorchNetwork scorer;
    TorchNetwork closer;
    torch::optim::Adam optimiser{weights()};

    State(const agent::Policy& policy, torch::Device where)
        : device(where), encoder(policy.encoder, where), scorer(policy.scorer, where), closer(policy.closer, where) {}

    [[nodiscard]] std::vector<Tensor> weights() const {
        std::vector all{encoder.weights, encoder.bias};
        std::ranges::copy(scorer.weights(), std::back_inserter(all));
        std::ranges::copy(closer.weights(), std::back_inserter(all));
        return all;
    }

    /// The twin of `agent::Policy`: the logits of the offers, and of closing.
    [[nodiscard]] std::pair<Tensor, Tensor> logits(const DecisionBatch& batch) const {
        const auto codes = encoder(batch.offers, batch.rounds, batch.owners);
        const auto sums = codes.new_zeros({batch.rounds.size(0), codes.size(1)}).index_add(0, batch.owners, codes);
        const auto shared = torch::cat({batch.rounds, sums / batch.counts.unsqueeze(1)}, 1);
        return {scorer(torch::cat({batch.offers, codes}, 1), shared, batch.owners), closer(shared)};
    }

    [[nodiscard]] LogChances forward(const DecisionBatch& batch) const {
        const auto [offers, closing] = logits(batch);
        const auto table = batch.table(offers, -1e4).log_softmax(1).clamp_min(padding_logit);
        return {table, batch.may_close * torch::log_sigmoid(closing), batch.may_close * torch::log_sigmoid(-closing)};
    }
};

Learner::Learner(const agent::Policy& policy, const std::string& device) {
    const OneTorchThread serial;
    state_ = std::make_unique<State>(policy, device_named(device));
}

Learner::~Learner() = default;

agent::Policy Learner::policy() const {
    return {state_->encoder.plain(), state_->scorer.plain(), state_->closer.plain()};
}

void Learner::imitate(std::span<const Episode> episodes, int steps, Random random) {
    const OneTorchThread serial;
    const auto decisions = decisions_of(episodes);
    torch::optim::Adam optimiser(state_->weights());
    std::vector<const Decision*> sample(supervised_batch);
    for (int step = 0; step < steps && !decisions.empty(); ++step) {
        std::ranges::generate(sample, [&] { return decisions[random.below(decisions.size())]; });
        const DecisionBatch batch(sample, state_->device);
        const auto now = state_->forward(batch);
        const auto even = batch.table(batch.counts.reciprocal().index_select(0, batch.owners), 0);
        // An end that comes by chance cannot be made up for, so it is smoothed less.
        const auto any = (now.offers * even).sum(1) + ((now.closing + now.going_on) / 8);
        const auto likelihood = ((1 - smoothing) * now.of(batch.chosen)) + (smoothing * any);
        descend(optimiser, -likelihood.mean(), imitation_rate * (steps - step) / steps);
    }
}

void Learner::improve(std::span<const Episode> episodes, double rate, double entropy) {
    const OneTorchThread serial;
    const auto decisions = decisions_of(episodes);
    if (decisions.empty()) {
        return;
    }
    const DecisionBatch batch(decisions, state_->device);
    const auto now = state_->forward(batch);
    const auto doubt = -(now.offers.exp() * now.offers).sum(1) - (now.closing.exp() * now.closing) -
                       (now.going_on.exp() * now.going_on);
    descend(state_->optimiser, -((batch.advantages * now.of(batch.chosen)) + (entropy * doubt)).mean(), rate);
}

agent::Logits Learner::logits(const agent::View& seen) const {
    const Decision decision{.seen = seen};
    const auto [offers, closing] = state_->logits(DecisionBatch(std::array{&decision}, state_->device));
    return {matrix_of(offers.unsqueeze(0)), closing.item<float>()};
}

std::string Learner::save(const std::string& notes) const {
    torch::serialize::OutputArchive archive;
    archive.write("format", c10::IValue(checkpoint_format));
    archive.write("notes", c10::IValue(notes));
    archive.write("policy", c10::IValue(agent::policy_text(policy())));
    torch::serialize::OutputArchive part(archive.compilation_unit());
    state_->optimiser.save(part);
    archive.write("optimiser", part);
    std::ostringstream bytes;
    archive.save_to(bytes);
    return bytes.str();
}

std::optional<Learner::Loaded> Learner::load(const std::string& saved) try {
    const auto device = state_->device;
    torch::serialize::InputArchive archive;
    archive.load_from(saved.data(), saved.size(), device);
    const auto entry = [&](const std::string& key) {
        c10::IValue value;
        archive.read(key, value);
        return value;
    };
    const auto format = entry("format").toInt();
    if (format < 1 || format > checkpoint_format) {
        return std::nullopt;
    }
    state_ = std::make_unique<State>(
        format == 1 ? first_policy(archive) : agent::parse_policy(entry("policy").toStringRef(), ""), device);
    // The optimiser of an earlier format is for other features.
    if (format == checkpoint_format) {
        torch::serialize::InputArchive part;
        archive.read("optimiser", part);
        state_->optimiser.load(part);
    }
    return Loaded{entry("notes").toStringRef(), format != checkpoint_format};
} catch (const std::exception&) {
    return std::nullopt;
}

}  // namespace scalescout::training
