#include "formats/tools/known_tools.hpp"

#include "formats/tools/google_benchmark.hpp"
#include "formats/tools/refinements.hpp"

namespace scalescout::formats {

const std::vector<Tool>& known_tools() {
    using enum Role;
    constexpr bool if_it_varies = true;
    static const std::vector<Tool> tools{
        // Google Benchmark
        {"benchmarks.real_time & benchmarks.name",
         "name & iterations & real_time & time_unit",
         "benchmarks",
         {{"name|run_name|aggregate_name|family_index|label|time_unit|threads|context.library_version", ignored},
          {"error_occurred|skipped", failure},
          {"per_family_instance_index|run_type|repetitions|repetition_index|iterations|aggregate_unit|*_message",
           ignored},
          {"big_o|*_coefficient|rms", ignored},
          {"real_time", values, "time"},
          {"cpu_time", values},
          {"time", values, "time_counter"},
          {"*", values}},
         parse_benchmark_names},
        // hyperfine. Release 2 lists measurements; releases before 1.11 have one nameless parameter.
        {"results.command & results.mean|results.times|results.measurements",
         "command & mean & stddev",
         "results.measurements",
         {{"name|command", region, "command"},
          {"parameters.*.value|parameters.*|parameter_*", parameter},
          {"parameter", parameter, "n"},
          {"measurements.time_wall_clock.value|times|mean", values, "time (s)"},
          {"measurements.*.value", values},
          {"measurements.*.unit", unit, "* unit"},
          {"measurements.exit_code|exit_codes", failure, "exit code"}},
         restore_commands},
        // pytest-benchmark
        {"benchmarks.stats & benchmarks.name",
         "",
         "benchmarks",
         {{"fullname|name", region, "test"},
          {"param", ignored},
          {"params.*", parameter},
          {"stats.mean", values, "time (s)"}},
         split_test_names},
        // JMH
        {"primaryMetric",
         "Benchmark & Mode & Score",
         "",
         {{"benchmark", region},
          {"mode", category, "mode", if_it_varies},
          {"params.*|Param: *", parameter},
          {"threads", parameter, "threads", if_it_varies},
          {"primaryMetric.rawData|primaryMetric.score|Score", values, "score"},
          {"primaryMetric.scoreUnit|Unit", unit, "unit"}}},
        // nvbench. Its CSV does not tell axes from a benchmark's own summaries.
        {"benchmarks.states",
         "",
         "benchmarks.states",
         {{"name", region, "benchmark"},
          {"states.device", category, "device", if_it_varies},
          {"states.axis_values.*.value", parameter},
          {"states.summaries.nv/cold/time/gpu/mean.data.value.value|states.summaries.Average GPU Time "
           "(Cold).value.value",
           values, "GPU Time (s)"},
          {"states.summaries.nv/cold/time/cpu/mean.data.value.value|states.summaries.Average CPU Time "
           "(Cold).value.value",
           values, "CPU Time (s)"},
          {"states.summaries.nv/batch/time/gpu/mean.data.value.value|states.summaries.Average GPU Time "
           "(Batch).value.value",
           values, "Batch GPU (s)"}},
         split_mixed_axes},
        {"",
         "Benchmark & GPU Time (sec) & Noise",
         "",
         {{"Benchmark", region},
          {"Device Name", category, "device", if_it_varies},
          {"Device|Skipped|Samples|Noise|Batch|BWPeak|BWUtil|* (pow2)|* (bytes)", ignored},
          {"* (sec)", values, "* (s)"},
          {"*/sec)", values, "*/s)"},
          {"*", parameter}},
         split_mixed_axes},
        // Criterion's raw.csv, and the messages of cargo-criterion.
        {"measured_values & iteration_count",
         "sample_measured_value & iteration_count",
         "",
         {{"group|id", region, "group"},
          {"function", category},
          {"value", parameter},
          {"sample_measured_value|measured_values", values, "time"},
          {"unit", unit},
          {"iteration_count", divisor}},
         split_criterion_ids},
        // ReFrame's performance logs, with a column or a row per variable.
        {"",
         "job_completion_time|check_job_completion_time",
         "",
         {{"display_name|name|info", region, "test"},
          {"system|partition|environ", category, "*", if_it_varies},
          {"num_tasks|num_nodes|num_cpus_per_task|num_tasks_per_node|num_gpus_per_node", parameter, "*", if_it_varies},
          {"pvar|perf_var", metric},
          {"pval|perf_value", values, "value"},
          {"punit|perf_unit", unit, "unit"},
          {"*_value", values},
          {"*_unit", unit, "* unit"},
          {"result|pres", status}},
         split_reframe_names},
        // sacct
        {"",
         "JobID|JobIDRaw & Elapsed|ElapsedRaw",
         "",
         {{"JobID|JobIDRaw", run, "JobID"},
          {"NNodes|AllocNodes", parameter, "NNodes", if_it_varies},
          {"NCPUS|AllocCPUS|NTasks", parameter, "*", if_it_varies},
          {"JobName|Partition", open, "*", if_it_varies},
          {"Elapsed|ElapsedRaw", values, "Elapsed (s)"},
          {"MaxRSS", values, "MaxRSS (B)"},
          {"State", status}},
         merge_job_steps},
    };
    return tools;
}

}  // namespace scalescout::formats
