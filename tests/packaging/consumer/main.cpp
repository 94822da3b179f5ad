#include <iostream>
#include <scalescout/fit.hpp>
#include <scalescout/plan.hpp>
#include <scalescout/read.hpp>
#include <string>
#include <vector>

// Usage: consumer RUNS STUDY. Prints the prediction at p=256, and then the value of p for each run to make next.
int main(int argc, char** argv) {
    const std::vector<std::string> words(argv, argv + argc);
    try {
        const auto measured = scalescout::read(words.at(1)).measurements;
        std::cout << scalescout::fit(measured).front().predict({256}).value << '\n';
        for (const auto& run : scalescout::plan_runs(words.at(2), measured).runs) {
            std::cout << run.point.front() << '\n';
        }
    } catch (const scalescout::InputError& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
