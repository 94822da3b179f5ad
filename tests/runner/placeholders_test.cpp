#include "runner/recipe/placeholders.hpp"

#include <doctest/doctest.h>
#include <scalescout/error.hpp>

#include "base/random.hpp"
#include "runner/system/process.hpp"

namespace scalescout::runner {

using CommandWords = std::vector<std::string>;

TEST_CASE("only names in braces are filled, and only once") {
    const Labels values{{"n", "4"}, {"tag", "{n}"}};
    CHECK(fill(R"({n} {tag} {{n}} ${n} {"a": {"b": {n}}} {2} { n } {)", values) ==
          R"(4 {n} {n} ${n} {"a": {"b": 4}} {2} { n } {)");
    CHECK_THROWS_AS((void)fill("{m}", values), InputError);
}

TEST_CASE("a value that is syntax may be an argument, but no part of what could be a script") {
    const Labels values{{"v", "a; b"}};
    CHECK(fill_command(CommandWords{"sh", "-c", "echo \"$1\"", "sh", "{v}"}, values).back() == "a; b");
    CHECK(fill_command(CommandWords{"app", "--name={v}"}, values).back() == "--name=a; b");
    CHECK(fill_command(CommandWords{"sh", "-c", "echo {v:raw}"}, values).back() == "echo a; b");
    for (const auto& words : std::vector<CommandWords>{{"srun", "/bin/bash", "-lc", "echo {v}"},
                                                       {"bash", "-ceuo", "pipefail", "echo {v}"},
                                                       {"bash", "-ceuo", "pipefail", "{v}"},
                                                       {"a-shell-of-the-future", "echo {v}"},
                                                       {"perl", "-e", "print({v})"}}) {
        CHECK_THROWS_AS((void)fill_command(words, values), InputError);
    }
    CHECK_THROWS_AS((void)fill("echo {v}", values, Destination::file), InputError);
    CHECK(fill("mesh {v}", {{"v", "my größe.msh"}}, Destination::file) == "mesh my größe.msh");
}

TEST_CASE("whatever is let into a script reaches its command as it was") {
    Random random(2);
    const std::string letters = "ab1 '\"\\$`;&|*?~#!(){}[]<>\n=-%@:,./+_^";
    std::string script;
    std::string expected;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string value;
        for (auto length = 1 + random.below(3); length > 0; --length) {
            value += letters[random.below(letters.size())];
        }
        try {
            script += fill_command(CommandWords{"printf [%s] {v};"}, {{"v", value}}).front();
            expected += "[" + value + "]";
        } catch (const InputError&) {
            continue;
        }
    }
    CHECK(expected.size() > 500);
    CHECK(capture({.words = {"sh", "-c", script}}).output == expected);
}

}  // namespace scalescout::runner
