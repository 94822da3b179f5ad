#include "experiments/learners/network.hpp"

#include <ATen/CPUGeneratorImpl.h>
#include <torch/optim/adamw.h>
#include <torch/types.h>

#include <cmath>
#include <numbers>
#include <stdexcept>

#include "base/torch_thread.hpp"
#include "experiments/learners/one_thread.hpp"

namespace scalescout::learners {
namespace {

using torch::Tensor;
using Loss = Tensor (*)(const Tensor& outputs, const Tensor& answers);
/// A weight matrix and a bias for each layer, in turn.
using Layers = std::vector<Tensor>;

template <class Work>
auto with_torch_on_one_thread(const Work& work) {
    return on_one_thread([&] {
        const OneTorchThread serial;
        return work();
    });
}

Tensor to_tensor(Eigen::MatrixXd matrix) {
    return torch::from_blob(matrix.data(), {matrix.cols(), matrix.rows()}, torch::kDouble)
        .t()
        .to(torch::kFloat)
        .contiguous();
}

Eigen::MatrixXd to_matrix(const Tensor& tensor) {
    const auto by_column = tensor.t().to(torch::kDouble).contiguous();
    return Eigen::Map<const Eigen::MatrixXd>(by_column.data_ptr<double>(), tensor.size(0), tensor.size(1));
}

Tensor forward(const Layers& layers, Tensor values, double dropout = 0, const at::Generator& generator = {}) {
    for (std::size_t layer = 0; layer < layers.size(); layer += 2) {
        if (layer > 0) {
            values = values.relu();
            if (dropout > 0) {
                values = values * torch::empty_like(values).bernoulli_(1 - dropout, generator).div_(1 - dropout);
            }
        }
        values = torch::addmm(layers[layer + 1], values, layers[layer]);
    }
    return values;
}

Layers initial_layers(std::int64_t inputs, std::vector<int> widths, int outputs, const at::Generator& generator) {
    widths.push_back(outputs);
    Layers layers;
    for (const int width : widths) {
        const double bound = 1 / std::sqrt(static_cast<double>(inputs));
        layers.push_back(torch::empty({inputs, width}).uniform_(-bound, bound, generator).requires_grad_());
        layers.push_back(torch::zeros({width}).requires_grad_());
        inputs = width;
    }
    return layers;
}

Layers train_layers(const Tensor& features, const Tensor& answers, int outputs, Loss loss,
                    const NetworkOptions& options) {
    if (options.batch_size < 1 || options.dropout < 0 || options.dropout >= 1) {
        throw std::invalid_argument("a network needs a positive batch size and a dropout below 1");
    }
    // The global generator would tie the result to whatever else is training.
    const auto generator = at::detail::createCPUGenerator(options.seed);
    auto layers = initial_layers(features.size(1), options.hidden, outputs, generator);
    torch::optim::AdamW optimizer(layers,
                                  torch::optim::AdamWOptions(options.learning_rate).weight_decay(options.weight_decay));
    for (int epoch = 0; epoch < options.epochs; ++epoch) {
        const double cooling = (1 + std::cos(std::numbers::pi * epoch / options.epochs)) / 2;
        optimizer.param_groups().front().options().set_lr(options.learning_rate * cooling);
        for (const auto& rows : torch::randperm(features.size(0), generator, torch::kLong).split(options.batch_size)) {
            optimizer.zero_grad();
            const auto predicted = forward(layers, features.index_select(0, rows), options.dropout, generator);
            loss(predicted, answers.index_select(0, rows)).backward();
            optimizer.step();
        }
    }
    for (auto& layer : layers) {
        layer = layer.detach();
    }
    return layers;
}

}  // namespace

Regressor train_network(const Eigen::MatrixXd& features, const Eigen::VectorXd& targets,
                        const NetworkOptions& options) {
    check_examples(features, targets);
    const Standardiser standardise(features);
    const double centre = targets.mean();
    const double spread = std::sqrt((targets.array() - centre).square().mean());
    const Loss loss = [](const Tensor& outputs, const Tensor& answers) { return torch::mse_loss(outputs, answers); };
    const auto layers = with_torch_on_one_thread([&] {
        return train_layers(to_tensor(standardise(features)), to_tensor(Standardiser(targets)(targets)), 1, loss,
                            options);
    });
    return [=](const Eigen::MatrixXd& rows) {
        return Eigen::VectorXd(
            with_torch_on_one_thread([&] { return to_matrix(forward(layers, to_tensor(standardise(rows)))); }).array() *
                spread +
            centre);
    };
}

Classifier train_network_classifier(const Eigen::MatrixXd& features, std::span<const int> labels, int classes,
                                    const NetworkOptions& options) {
    check_examples(features, labels, classes);
    const Standardiser standardise(features);
    const Loss loss = [](const Tensor& outputs, const Tensor& answers) {
        return torch::cross_entropy_loss(outputs, answers);
    };
    const auto answers = torch::tensor(std::vector<std::int64_t>(labels.begin(), labels.end()), torch::kLong);
    const auto layers = with_torch_on_one_thread(
        [&] { return train_layers(to_tensor(standardise(features)), answers, classes, loss, options); });
    return [=](const Eigen::MatrixXd& rows) {
        return with_torch_on_one_thread(
            [&] { return to_matrix(forward(layers, to_tensor(standardise(rows))).softmax(1)); });
    };
}

}  // namespace scalescout::learners
