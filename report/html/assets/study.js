// A study: the runs that were bought, and what they did for the prediction.

const RUN_LOOKS = {
  ok: { name: "measured", symbol: "circle", color: PALETTE[0] },
  short: { name: "stopped early", symbol: "diamond-open", color: PALETTE[0] },
  planned: { name: "next round", symbol: "circle-open", color: PALETTE[1] },
  pending: { name: "pending", symbol: "square-open", color: PALETTE[4] },
  timeout: { name: "timed out", symbol: "triangle-up-open", color: PALETTE[7] },
  failed: { name: "failed", symbol: "x", color: PALETTE[7] },
};
const MOST_LISTED_RUNS = 1000;

class StudyView {
  constructor(study, level) {
    Object.assign(this, { study, level, x: 0, y: study.parameters.length > 1 ? 1 : -1, target: 0 });
    const change = (key) => (i) => {
      this[key] = i;
      this.update();
    };
    if (study.parameters.length > 2) {
      byId("study-axes").append(
        selector("x", study.parameters, this.x, change("x")),
        selector("y", study.parameters, this.y, change("y")),
      );
    }
    const targets = study.targets.map((target) => formatPoint(study.parameters, target));
    byId("study-target").append(selector("Target", targets, 0, change("target")));
    byId("study").hidden = false;
    this.listRuns("Next round", study.runs.filter((run) => run.status === "planned"));
    this.listRuns("Runs so far", study.runs.filter((run) => run.status !== "planned"));
  }

  listRuns(title, runs) {
    const columns = [
      ...this.study.parameters.map((name, i) => [name, (run) => formatValue(run.at[i])]),
      ["Round", (run) => (run.round === null ? "–" : String(run.round))],
      ["Seconds", (run) => formatNumber(run.seconds)],
      ["Stop after seconds", (run) => (run.stopAfter ? formatNumber(run.stopAfter) : "–")],
      [runs[0]?.status === "planned" ? "Expected core-seconds" : "Core-seconds", (run) => formatNumber(run.cost)],
    ].filter(([, cell]) => runs.some((run) => cell(run) !== "–"));
    const shown = runs.slice(0, MOST_LISTED_RUNS);
    if (!shown.length) return;
    addTable(
      shown.length < runs.length ? `${title}: the first ${shown.length} of ${runs.length}` : title,
      [...columns.map(([name]) => ({ title: name, numeric: true })), { title: runs[0].reason ? "Why" : "Status" }],
      shown.map((run) => [...columns.map(([, cell]) => cell(run)), run.reason || RUN_LOOKS[run.status].name]),
    );
  }

  update() {
    this.showFigures();
    this.drawRuns();
    this.drawProgress();
  }

  showFigures() {
    const { study } = this;
    const planned = study.runs.filter((run) => run.status === "planned");
    const [value, low, high] = study.progress.at(-1)?.predictions[this.target] ?? [];
    const cost = planned.reduce((sum, run) => sum + (run.cost ?? NaN), 0);
    const budget = study.budget ? ` of ${formatNumber(study.budget)}` : "";
    showFigures(byId("study-figures"), [
      [`At ${formatPoint(study.parameters, study.targets[this.target])}`, `${formatNumber(value)} ${study.unit}`],
      [intervalName(this.level), formatRange(low, high)],
      ["Core-seconds spent", formatNumber(study.spent) + budget],
      ["Runs", String(study.runs.length - planned.length)],
      ...(planned.length
        ? [["Next round", counted(planned.length, "run") + (cost ? `, about ${formatNumber(cost)} core-seconds` : "")]]
        : []),
      ...(study.conclusion ? [["Finished", study.conclusion]] : []),
    ]);
  }

  /** One marker per place and status; its area, or with a lone parameter its height, tells the number of runs. */
  runTrace(status) {
    const places = new Map();
    for (const run of this.study.runs.filter((one) => one.status === status)) {
      const [x, y] = this.place(run.at);
      const place = places.get(`${x} ${y}`) ?? { x, y, count: 0, cost: 0 };
      places.set(`${x} ${y}`, Object.assign(place, { count: place.count + 1, cost: place.cost + (run.cost ?? NaN) }));
    }
    const all = [...places.values()];
    const { name, symbol, color } = RUN_LOOKS[status];
    const lone = this.y < 0;
    const size = all.map(({ count }) => (status === "planned" ? 8 : 0) + Math.min(11 * Math.sqrt(lone ? 1 : count), 30));
    return {
      name, mode: "markers", x: all.map(({ x }) => x), y: all.map(({ y, count }) => (lone ? count : y)),
      marker: { symbol, color, size, opacity: 0.9, line: { color, width: symbol.endsWith("open") ? 2 : 0 } },
      text: all.map(({ count, cost }) => `${counted(count, "run")}, ${formatNumber(cost)} core-seconds`),
      hovertemplate: "%{text}<extra></extra>",
    };
  }

  place(point) {
    return [point[this.x], this.y < 0 ? 0 : point[this.y]];
  }

  drawRuns() {
    const { study } = this;
    const dots = (name, points, marker) => {
      const places = [...new Map(points.map((point) => [String(this.place(point)), this.place(point)])).values()];
      return { name, marker, mode: "markers", hoverinfo: "skip", x: places.map(([x]) => x), y: places.map(([, y]) => y) };
    };
    const axis = (i) => {
      const values = [...new Set([...study.values[i], ...study.targets.map((at) => at[i])])].sort((a, b) => a - b);
      const logarithmic = values[0] > 0 && values.at(-1) >= 10 * values[0];
      return plotAxis(study.parameters[i], logarithmic, ticksAt(values, logarithmic));
    };
    const traces = [
      dots("allowed", study.candidates, { color: themeColor("muted"), size: 4, opacity: 0.6 }),
      ...Object.keys(RUN_LOOKS).map((status) => this.runTrace(status)).filter((trace) => trace.x.length),
      dots("target", study.targets, { color: PALETTE[2], size: 15, symbol: "star" }),
    ];
    const most = Math.max(...traces.flatMap((trace) => trace.y), 1);
    const yaxis = this.y < 0 ? plotAxis("runs", false, { dtick: Math.ceil(most / 6) }) : axis(this.y);
    drawPlot(byId("study-runs"), traces, { xaxis: axis(this.x), yaxis });
  }

  drawProgress() {
    const { progress, metric, unit } = this.study;
    const x = progress.map((step) => step.spent);
    const [value, low, high] = [VALUE, LOW, HIGH].map((part) => progress.map((step) => step.predictions[this.target][part]));
    const color = themeColor("accent");
    const logY = low.every((number) => number > 0) && Math.max(...high) > 10 * Math.min(...low);
    const line = {
      name: "prediction", x, y: value, mode: "lines+markers", line: { color, width: 2.2 }, marker: { size: 6 },
      text: progress.map((step, i) =>
        `${counted(step.runs, "run")}: ${formatNumber(value[i])} (${formatRange(low[i], high[i])})`),
      hovertemplate: "%{text}<extra></extra>",
    };
    const note = { text: "There are too few runs for a prediction.", showarrow: false, xref: "paper", yref: "paper" };
    const visible = x.length > 0;
    drawPlot(byId("study-progress"), [...bandTraces(intervalName(this.level), x, low, high, color), line], {
      xaxis: plotAxis("core-seconds spent", x[0] > 0 && x.at(-1) > 30 * x[0], { visible }),
      yaxis: plotAxis(withUnit(metric, unit), logY, { visible }),
      annotations: visible ? [] : [note],
    });
  }
}
