// Prices n orders. Nearly all of its time is linear work, but one function is quadratic.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

[[gnu::noinline]] double simulate(int order) {
    double price = order % 100;
    for (int day = 0; day < 600; ++day) {
        price += std::sqrt(price + day) / 1000;
    }
    return price;
}

[[gnu::noinline]] unsigned checksum(unsigned order) {
    for (int round = 0; round < 1000; ++round) {
        order = (order ^ (order >> 15U)) * 2654435761U + 1;
    }
    return order;
}

// The bug: taking the first order moves all the others.
[[gnu::noinline]] int take_next(std::vector<int>& queue) {
    const int order = queue.front();
    queue.erase(queue.begin());
    return order;
}

int main(int count, char** arguments) {
    std::vector<int> queue(count > 1 ? std::atoi(arguments[1]) : 1000);
    for (std::size_t index = 0; index < queue.size(); ++index) {
        queue[index] = static_cast<int>(index);
    }
    double total = 0;
    while (!queue.empty()) {
        const int order = take_next(queue);
        total += simulate(order) + checksum(order) % 2;
    }
    std::printf("%g\n", total);
}
