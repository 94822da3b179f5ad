#include "formats/files/limits.hpp"

#include "tests/formats/listing.hpp"
#include "tests/formats/profile_builder.hpp"
#include "tests/support/files.hpp"

namespace scalescout::testing {
namespace {

std::string repeated(const std::string& pattern, std::size_t count) {
    std::string text;
    for (std::size_t number = 0; number < count; ++number) {
        text += fmt::format(fmt::runtime(pattern), number);
    }
    return text;
}

TEST_CASE("a file past the limit is refused by its size") {
    const TemporaryFolder folder;
    const auto path = folder.write("huge.csv", "p,value\n");
    std::filesystem::resize_file(path, formats::limits::file_bytes + 1);
    CHECK_THROWS_WITH_AS((void)read(path), doctest::Contains("larger than the limit of 1024 MiB"), InputError);
}

TEST_CASE("compressed input is read, unless it expands too far") {
    CHECK(listing(deflated("p,value\n1,2\n", true) + deflated("2,4\n", true)) == "p; main time: 1=2 2=4");
    check_refusal(deflated(std::string(formats::limits::always_unpacked_bytes + 1, ' '), true),
                  "unpack to more than the limit of 16 MiB");
}

TEST_CASE("deep nesting is refused") {
    check_refusal(std::string(100'000, '['), "nested more than 64 deep");
    const auto profile = ProfileBuilder{}.fill(std::vector(8, 1.0));
    auto anchor = profile.anchor();
    anchor.insert(anchor.find("</program>"), repeated("<cnode calleeId='1'>", 2000) + repeated("</cnode>", 2000));
    check_refusal(profile.bytes(anchor), "more than 1000 deep");
}

TEST_CASE("too many columns or parameters are refused") {
    check_refusal(repeated("c{},", 5000) + "value\n" + repeated("{},", 5000) + "1\n", "more than 4096 columns");
    check_refusal("PARAMETER" + repeated(" x{}", 65) + "\nPOINTS 1\n", "the limit is 64");
}

}  // namespace
}  // namespace scalescout::testing
