#include "base/unicode.hpp"

#include <doctest/doctest.h>
#include <scalescout/error.hpp>

namespace scalescout {
namespace {

TEST_CASE("a byte order mark or a name gives the encoding, and nothing is guessed") {
    using namespace std::string_literals;
    for (const auto& bytes : {"\xB5s \x80"s, "\xFF\xFE\xB5\0s\0 \0\xAC\x20"s, "\xFE\xFF\0\xB5\0s\0 \x20\xAC"s}) {
        CHECK(to_utf8(bytes, "CP1252") == "µs €");
    }
    CHECK(to_utf8("\xF8\xE0\xE3", "CP1251") == "шаг");
    CHECK(to_utf8(std::string(5000, '\xF6'), "latin1").size() == 10000);
    CHECK_THROWS_AS((void)to_utf8("a", "Klingon"), InputError);
}

TEST_CASE("a stray byte leaves the rest alone, wherever it stands") {
    CHECK(to_utf8("gr\xF6sse,Lösung") == "gr\uFFFDsse,Lösung");
    CHECK(to_utf8("求解,\xF6") == "求解,\uFFFD");
}

TEST_CASE("letter case and Unicode form fold away") {
    CHECK(case_folded("LÖSUNG") == case_folded("lo\u0308sung"));
    CHECK(case_folded("Lösung") != case_folded("Losung"));
}

TEST_CASE("control characters and marks of direction are shown, not obeyed") {
    const std::string right_to_left{'\xE2', '\x80', '\xAE'};
    CHECK(with_escapes("ö\x1B[2J\u009B" + right_to_left) == "ö\\x1b[2J\\x9b\\u202e");
}

}  // namespace
}  // namespace scalescout
