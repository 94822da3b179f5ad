// Speed-up, efficiency and cost, and several series in one plot. The equations are those of `scalescout speedup`.

const VIEWS = ["value", "speed-up", "efficiency", "core-hours"];
const OVERLAYS = ["nothing", "variants", "regions"];

/** The series that are drawn together: the selected one first, then its other variants or the largest other regions. */
function overlaid(models, tree, series, overlay) {
  const isVariant = (other) => other.region === series.region && other.metric === series.metric;
  const bySize = [...tree.nodes].sort((a, b) => (b.value || 0) - (a.value || 0)).map((node) => node.series);
  const others = overlay === "variants" ? models.series.filter(isVariant) : overlay === "regions" ? bySize : [];
  return [series, ...others.filter((other) => other?.grid && other !== series)].slice(0, PALETTE.length);
}

/** The mean of the runs at each value of the x axis, where the other parameters have the sliders' values. Rising. */
function measuredMeans(models, series, view) {
  return series.samples
    .filter(([index]) => isInSlice(models.points[index], view))
    .map(([index, ...values]) => {
      const isSuspect = (value) => series.suspects.some(([at, suspect]) => at === index && suspect === value);
      const kept = values.every(isSuspect) ? values : values.filter((value) => !isSuspect(value));
      return [models.points[index][view.x], kept.reduce((sum, value) => sum + value) / kept.length];
    })
    .filter(([x, mean]) => view.shows === "value" || (x > 0 && mean > 0))
    .sort(([a], [b]) => a - b);
}

/** What turns the metric at x into what the view shows, given the reference. */
function converter(series, view, [firstX, firstValue]) {
  const cost = (value) => (series.isRate ? 1 / value : value);
  const speedup = (x, value) => (cost(firstValue) / cost(value)) * (view.weak ? x / firstX : 1);
  return {
    value: (x, value) => value,
    "speed-up": speedup,
    efficiency: (x, value) => (speedup(x, value) * firstX) / x,
    "core-hours": (x, value) => view.cores * x * cost(value) * (series.hours ?? NaN),
  }[view.shows];
}

function scalingTraces(models, series, name, color, view) {
  const curve = curveOf(models.axes, view);
  const means = measuredMeans(models, series, view);
  const start = means[0]?.[0] ?? curve.x.find((x) => x > 0 && x >= series.least[view.x]);
  const kept = curve.x.flatMap((x, i) => (x >= start ? [i] : []));
  const x = kept.map((i) => curve.x[i]);
  const reference = means[0] ?? [start, predicted(series, curve.corners[kept[0]] ?? [])];
  const convert = converter(series, view, reference);
  const [value, low, high] = [VALUE, LOW, HIGH].map((part) =>
    kept.map((i) => convert(curve.x[i], predicted(series, curve.corners[i], part))));
  const end = means.length ? series.greatest[view.x] : start;
  const lastInside = x.findLastIndex((at) => at <= end);
  const part = (from, to) => ({ x: x.slice(from, to), y: value.slice(from, to), mode: "lines", legendgroup: name });
  const traces = [
    ...(low.some(Number.isFinite) ? bandTraces(name, x, low, high, color, { showlegend: false }, 0.1) : []),
    { ...part(0, lastInside + 1), name, line: { color, width: 2 } },
    { ...part(Math.max(lastInside, 0)), name: `${name}, extrapolated`, showlegend: false, line: { color, width: 2, dash: "dash" } },
    {
      name: `${name}, measured`, legendgroup: name, showlegend: false, mode: "markers", marker: { color, size: 7 },
      x: means.map(([at]) => at), y: means.map(([at, mean]) => convert(at, mean)),
    },
  ];
  const idealValue = (at) => reference[1] * (view.weak ? 1 : (at / start) ** (series.isRate ? 1 : -1));
  return { traces, ideal: { x, y: x.map((at) => convert(at, idealValue(at))) } };
}

function drawScaling(models, all, view) {
  const [series] = all;
  const nameOf = (one) => plotText(shortened(view.overlay === "variants" ? one.variant || one.region : one.region, 40));
  const drawn = all.map((one, i) => scalingTraces(models, one, nameOf(one), PALETTE[i], view));
  const ideal = { ...drawn[0].ideal, name: "ideal", mode: "lines", line: { color: themeColor("muted"), width: 1 } };
  const title = {
    value: withUnit(series.metric, series.unit),
    "speed-up": view.weak ? "scaled speed-up" : "speed-up",
    efficiency: "parallel efficiency",
    "core-hours": series.hours ? `core-hours${series.work ? ` per ${series.work}` : ""}` : "this metric is no time",
  }[view.shows];
  const isShare = view.shows === "efficiency";
  const layout = parameterLayout(models.axes, view);
  layout.xaxis.title.text += " (dashed where extrapolated)";
  const logY = view.logY && !isShare;
  // The bands do not count: far from the data they would flatten the lines.
  const highest = Math.max(1, ...drawn.flatMap(({ traces }) => traces.slice(-3).flatMap(({ y }) => y)).filter(Number.isFinite));
  drawPlot(byId("region-plot"), [...drawn.flatMap(({ traces }) => traces), ...(view.shows === "value" ? [] : [ideal])], {
    ...layout,
    yaxis: plotAxis(title, logY, isShare ? { tickformat: ".0%", range: [0, 1.1 * highest] } : { rangemode: "tozero" }),
  });
}
