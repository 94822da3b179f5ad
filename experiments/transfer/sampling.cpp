#include "experiments/transfer/sampling.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace scalescout::transfer {

std::vector<std::size_t> deal_folds(const std::vector<std::size_t>& groups, std::size_t count, Random random) {
    std::map<std::size_t, std::vector<std::size_t>> members;
    for (std::size_t item = 0; item < groups.size(); ++item) {
        members[groups[item]].push_back(item);
    }
    std::vector<const std::vector<std::size_t>*> order;
    order.reserve(members.size());
    for (const auto& [group, items] : members) {
        order.push_back(&items);
    }
    random.shuffle(order);
    std::ranges::stable_sort(order, std::greater{}, [](const auto* items) { return items->size(); });

    std::vector<std::size_t> folds(groups.size());
    std::vector<std::size_t> sizes(count);
    for (const auto* items : order) {
        const auto smallest = std::ranges::min_element(sizes);
        *smallest += items->size();
        for (const auto item : *items) {
            folds[item] = smallest - sizes.begin();
        }
    }
    return folds;
}

Rows draw_evenly(const Rows& rows, const std::vector<std::size_t>& applications, std::size_t count, Random random) {
    auto order = all_rows(std::ssize(rows));
    random.shuffle(order);
    std::map<std::size_t, std::size_t> drawn;
    std::vector<std::size_t> turns(rows.size());
    for (const auto position : order) {
        turns[position] = drawn[applications[rows[position]]]++;
    }
    std::ranges::stable_sort(order, {}, [&](Eigen::Index position) { return turns[position]; });
    order.resize(std::min(count, order.size()));
    return order;
}

Rows representatives(const Eigen::MatrixXd& features, const Rows& candidates, const Rows& made, std::size_t count) {
    // The work grows with the square of the candidates, and a sample of them shows the same clusters.
    auto pool = candidates;
    Random(0).shuffle(pool);
    pool.resize(std::min(pool.size(), std::max<std::size_t>(600, 2 * count)));
    Rows chosen;
    if (pool.empty()) {
        return chosen;
    }
    const Eigen::MatrixXd pooled = features(pool, Eigen::all);
    const Eigen::MatrixXd between = distances(pooled, pooled);
    Eigen::VectorXd gaps = Eigen::VectorXd::Constant(between.rows(), between.maxCoeff() + 1);
    if (!made.empty()) {
        gaps = nearest_among(features, pool, made).distance;
    }
    while (chosen.size() < count && gaps.maxCoeff() > 1e-6) {
        Eigen::Index best = 0;
        (between.colwise() - gaps).cwiseMin(0).colwise().sum().minCoeff(&best);
        gaps = gaps.cwiseMin(between.col(best));
        gaps[best] = 0;
        chosen.push_back(pool[best]);
    }
    return chosen;
}

Nearest nearest_among(const Eigen::MatrixXd& features, const Rows& rows, const Rows& others) {
    const Eigen::MatrixXd known = features(others, Eigen::all).transpose();
    Nearest nearest{Eigen::VectorXd(rows.size()), Rows(rows.size())};
    for (Eigen::Index index = 0; index < std::ssize(rows); ++index) {
        const Eigen::VectorXd run = features.row(rows[index]);
        nearest.distance[index] = (known.colwise() - run).colwise().norm().minCoeff(&nearest.position[index]);
    }
    return nearest;
}

Eigen::MatrixXd distances(const Eigen::MatrixXd& from, const Eigen::MatrixXd& to) {
    Eigen::MatrixXd squares = -2 * from * to.transpose();
    squares.colwise() += from.rowwise().squaredNorm();
    squares.rowwise() += to.rowwise().squaredNorm().transpose();
    return squares.cwiseMax(0).cwiseSqrt();
}

Rows rows_at(const Rows& rows, Rows positions) {
    std::ranges::transform(positions, positions.begin(), [&](Eigen::Index position) { return rows[position]; });
    return positions;
}

Rows all_rows(Eigen::Index count) {
    Rows rows(count);
    std::iota(rows.begin(), rows.end(), 0);
    return rows;
}

}  // namespace scalescout::transfer
