// Feeds mutated samples to every parser. $FUZZ_ROUNDS and $FUZZ_SEED give a longer or another run. After a crash, its
// input is left in the newest scalescout-test-* folder among the temporary files.
#include <cmath>
#include <cstdlib>
#include <functional>

#include "api/saved/saved_text.hpp"
#include "formats/extrap/experiment.hpp"
#include "formats/settings/study_file.hpp"
#include "formats/table/data_table.hpp"
#include "formats/text/text.hpp"
#include "formats/write.hpp"
#include "tests/formats/listing.hpp"
#include "tests/formats/mutation.hpp"
#include "tests/formats/profile_builder.hpp"
#include "tests/formats/samples.hpp"
#include "tests/support/files.hpp"

namespace scalescout::testing {
namespace {

std::uint64_t fuzz_setting(const char* name, std::uint64_t otherwise) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::stoull(text) : otherwise;
}

using FuzzTarget = std::function<void(const std::filesystem::path& file, const std::string& bytes, Random& random)>;

/// The target must return or throw InputError, and do each at least once.
void fuzz(const std::vector<std::string>& samples, const FuzzTarget& target) {
    const TemporaryFolder folder;
    const auto rounds = fuzz_setting("FUZZ_ROUNDS", 400);
    const Random streams(fuzz_setting("FUZZ_SEED", 0));
    std::uint64_t accepted = 0;
    for (std::uint64_t round = 0; round < rounds; ++round) {
        auto random = streams.substream(round);
        const auto bytes = mutated(samples[round % samples.size()], samples, random);
        INFO("round ", round, ": ", fmt::format("{:?}", bytes.substr(0, 1500)));
        try {
            target(folder.write("input", bytes), bytes, random);
            ++accepted;
        } catch (const InputError& refusal) {
            REQUIRE(std::string_view(refusal.what()).size() > 10);
        }
        std::filesystem::remove(folder.path() / "input");
    }
    CHECK(accepted > 0);
    CHECK(accepted < rounds);
}

void require_sound(const Measurements& measured) {
    const auto is_amount = [](double value) { return std::isfinite(value) && value >= 0; };
    for (const auto& point : measured.points) {
        REQUIRE((point.size() == measured.parameters.size() && std::ranges::all_of(point, is_amount)));
    }
    for (const auto& run : measured.runs) {
        REQUIRE((run.point < measured.points.size() && is_amount(run.elapsed.value_or(0)) &&
                 is_amount(run.cost.value_or(0))));
    }
    for (const auto& series : measured.series) {
        REQUIRE_FALSE(series.samples.empty());
        REQUIRE(std::ranges::all_of(series.samples, [&](const Sample& sample) {
            return std::isfinite(sample.value) && sample.point < measured.points.size() &&
                   (sample.run == no_run || measured.runs.at(sample.run).point == sample.point);
        }));
    }
}

void read_any_way(const std::filesystem::path& file, const std::string& /*bytes*/, Random& random) {
    const ReadOptions options{.scaling = static_cast<Scaling>(random.below(3)), .inclusive = random.below(2) == 0};
    const formats::ReadMode mode{.as_extrap = random.below(4) == 0,
                                 .measure = static_cast<classic::Measure>(random.below(2))};
    require_sound(formats::read_as(file, options, mode).measurements);
}

/// Without runs and categories, which CSV tidies where a mutation has left them incomplete.
std::vector<std::string> bare_facts(Measurements measured) {
    measured.runs.clear();
    for (auto& series : measured.series) {
        series.categories.clear();
        std::ranges::for_each(series.samples, [](Sample& sample) { sample.run = no_run; });
    }
    return facts(with_trimmed_names(measured));
}

void read_and_convert(const std::filesystem::path& file, const std::string& /*bytes*/, Random& random) {
    const auto measured = read(file).measurements;
    require_sound(measured);
    const auto text =
        std::array{formats::to_csv, formats::to_extrap_text, formats::to_json_lines}[random.below(3)](measured);
    CAPTURE(text);
    ReadResult again;
    REQUIRE_NOTHROW(again = read_text(text));
    REQUIRE(bare_facts(again.measurements) == bare_facts(measured));
}

std::string sample_file(const std::string& name) {
    return formats::load_bytes(project_path("tests/formats/samples/" + name));
}

const std::string fuzz_log =
    "p,n,machine,region,metric,value,unit,run,round,status,elapsed,cost,meta_host\n"
    "4,10,x,a->b,time,1.5,s,r1,1,ok,3,12,n1\n4,10,x,\"c,d\",time,2,ms,r1,1,ok,3,12,n1\n"
    "8,10,x,a->b,time,9,s,r2,2,timeout,60,480,\n8,20,x,a->b,time,7,s,r3,2,ok,8,64,n2\n16,10,,,,,,r4,2,pending,,99,\n";

TEST_CASE("fuzz: CSV") {
    const std::vector<std::string> samples{
        fuzz_log,
        "Title\r\n\r\nnodes;size;Runtime (s);energy\r\n1;1.000;8,5;100 kB\r\n2;2.000;4,25;1 MB\r\nTotal;;12;\r\n",
        "# p  n  time\n[-] [-] [ms]\n1 2 0:01:30\n2 4 1.5D+03\n4 8 NA\n"};
    fuzz(samples, read_and_convert);
    fuzz(samples,
         [](const auto& file, const auto&, auto&) { CHECK_FALSE(formats::read_data_table(file).columns.empty()); });
}

TEST_CASE("fuzz: Extra-P text") {
    fuzz({sample_file("small.txt"), formats::to_extrap_text(read_text(fuzz_log).measurements),
          "PARAMETER p n\nPOINTS (1,2) (2,2)\nMETRIC t\nREGION a\nDATA 1,5;2,5\nDATA 3\nREGION b\nDATA 4\nDATA\n"},
         read_and_convert);
}

TEST_CASE("fuzz: Extra-P's JSON, JSON Lines and TaLPas") {
    fuzz({formats::to_json_lines(read_text(fuzz_log).measurements), sample_file("ids.json"),
          R"({"parameters": ["p"], "measurements": {"a": {"t": [{"point": [2], "values": [1.5, 2,]}]}}} // end)",
          R"({"parameters":{"p":2;"kind":"x"};"metric":"t";"callpath":"a";"value":1.5})"},
         read_and_convert);
}

TEST_CASE("fuzz: Google Benchmark and hyperfine") {
    fuzz({sample_file("benchmark-1.9.5.json"), sample_file("hyperfine-1.20.0.json"),
          sample_file("hyperfine-2.0.0.json")},
         read_any_way);
}

TEST_CASE("fuzz: other tools' files") {
    for (const auto* name : {"sacct.txt", "imb.txt", "osu.txt", "ranks.cali", "ranks.json"}) {
        fuzz({sample_file(name)}, read_any_way);
    }
    fuzz({sample_worksheet}, [](const auto&, const std::string& sheet, auto&) {
        require_sound(read_text(workbook_with(sheet)).measurements);
    });
}

TEST_CASE("fuzz: profilers' files") {
    for (const auto& file : std::filesystem::directory_iterator(project_path("tests/fuzz/seeds/profiles"))) {
        fuzz({formats::load_bytes(file)}, read_any_way);
    }
}

TEST_CASE("fuzz: records, and tables as people lay them out") {
    fuzz(
        {R"({"v": 1, "runs": [{"params": {"n": 1}, "tries": [{"time": [8, 9], "ok": true}]}, {"params": {"n": 2}, "time": 1}]})",
         "n=1 kind=a time=8 s\nn=2 kind=a time=4 s\n",
         "# size 1\nkind,1,2,4\na,8,4.5,OOM\n,9,4,2\n# size 2\nkind,1,2,4\nb,8,4.5,>9\n", sample_file("go.txt")},
        read_any_way);
}

TEST_CASE("fuzz: logs and templates") {
    const std::string pattern = "{region}/kind={kind}/size={size}-4 {_} {time} ns/op";
    const auto log = sample_file("go.txt");
    fuzz({log}, [&](const auto&, const std::string& text, auto&) {
        require_sound(read_text(text, {.extract = {pattern}}).measurements);
    });
    fuzz({pattern}, [&](const auto&, const std::string& text, auto&) {
        require_sound(read_text(log, {.extract = {text}}).measurements);
    });
}

TEST_CASE("fuzz: experiments and gzip") {
    fuzz({sample_file("values-4.2.5.extra-p"), sample_file("statistics-4.2.5.extra-p"),
          formats::to_experiment(read_text(fuzz_log).measurements), deflated(fuzz_log, true)},
         read_any_way);
}

TEST_CASE("fuzz: saved models") {
    Fitting fitting{.measurements = read_text(fuzz_log).measurements, .terms = {"n / p"}, .changes = {{0, 4}}};
    fitting.priors = {fitting};
    fuzz({formats::saved_text(fitting, fit(fitting.measurements, options_of(fitting))), sample_file("models-1.json")},
         [](const auto&, const std::string& text, auto&) {
             const auto loaded = formats::load_text(text, "input");
             REQUIRE(loaded.models.size() == loaded.fitting.measurements.series.size());
         });
}

TEST_CASE("fuzz: Extra-P 3, if ../shared is there" * doctest::skip(!exists(shared_data("extrap")))) {
    fuzz({formats::load_bytes(shared_data("extrap/input/experiment_3"))}, read_any_way);
}

TEST_CASE("fuzz: Cube profiles") {
    std::vector<std::string> samples{
        ProfileBuilder{.inclusive = true, .last = "a"}.fill(std::vector(8, 2.0)).bytes(),
        ProfileBuilder{.type = "UINT32", .big_endian = true, .compressed = true}.fill(std::vector(8, 3U)).bytes(),
        ProfileBuilder{.type = "HISTOGRAM(1)", .positions = {2}, .rows = {std::string(48, '@')}}.bytes(),
        ProfileBuilder{.type = "RATE", .positions = {1}, .rows = {std::string(32, '@')}}.bytes()};
    fuzz(samples, read_any_way);
    fuzz({ProfileBuilder{}.anchor()}, [](const auto&, const std::string& anchor, auto&) {
        require_sound(read_text(ProfileBuilder{}.fill(std::vector(8, 2.0)).bytes(anchor)).measurements);
    });
}

TEST_CASE("fuzz: the names of Cube folders") {
    const auto profile = ProfileBuilder{}.fill(std::vector(8, 2.0)).bytes();
    fuzz({"app.p64.n1,5.r1", "p4n1.5"}, [&](const auto&, std::string name, auto&) {
        std::erase_if(name, [](char letter) { return letter == '/' || letter == 0; });
        const TemporaryFolder runs;
        runs.write("a" + name.substr(0, 200) + "/profile.cubex", profile);
        runs.write("app.p8.n2/profile.cubex", profile);
        require_sound(read(runs.path()).measurements);
    });
}

TEST_CASE("fuzz: conditions, expressions and study files") {
    fuzz({"p >= 4 and not (n % 3 == 0) or max(log2(p), -n ^ 2) < 1e3", "machine=x", "region != 'a->b'"},
         [](const auto&, const std::string& text, auto&) {
             require_sound(read_text(fuzz_log, {.where = {text}}).measurements);
         });
    fuzz({"constraints = [\"n % p == 0\"]\n[parameters]\np = [8, 4]\nn = [8, 12]\n[target]\np = 128\nn = 60\n"
          "[linked.p]\npx = [8, 2]\n[derived]\npy = \"p / px\"\n[budget]\ntotal = \"250 core-hours\"\n"
          "cores = \"6 * ceil(p / 6)\"\nmax_runs = 40\nstartup = \"1:30:00\"\n"},
         [](const auto& file, const auto&, auto&) {
             CHECK_FALSE(formats::read_study(file).front().candidates.empty());
         });
}

}  // namespace
}  // namespace scalescout::testing
