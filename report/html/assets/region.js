// The selected region: its formula, its plot and the reasons to doubt it.

/** `all` holds the selected series, and then those that are drawn over it. */
function showRegion(models, level, all, view) {
  const [series] = all;
  const names = models.axes.map((axis) => axis.name);
  byId("region-name").textContent = series.region;
  byId("formula").textContent = series.error ? `No model: ${series.error}` : `${series.metric} = ${series.formula}`;

  const corners = cornersAround(models.axes, view.point);
  const about = corners.length > 1 ? "≈ " : "";
  const [value, low, high] = [VALUE, LOW, HIGH].map((part) => predicted(series, corners, part));
  showFigures(byId("region-figures"), series.error ? [] : [
    [`At ${formatPoint(names, view.point)}`, `${about}${formatNumber(value)} ${series.unit}`],
    [intervalName(level), about + formatRange(low, high)],
    ["Noise of a run", formatPercent(series.noise)],
    ["Misfit", formatPercent(series.fitError)],
  ]);
  showDoubts(models, level, series, names);
  if (series.error || (all.length === 1 && view.shows === "value")) drawRegion(models, level, series, view, names);
  else drawScaling(models, all, view);
}

function showDoubts(models, level, series, names) {
  if (series.error) return byId("doubts").replaceChildren(element("p", {}, series.error));
  const kinds = [[series.sampleCount, "measurement"], [series.shortCount, "short run"]].filter(([count]) => count);
  const basis = `From ${kinds.map((kind) => counted(...kind)).join(" and ")} at ${counted(series.pointCount, "point")}.`;
  const verdict = series.alternatives.length ? " No check found a reason for doubt." : " This modeler makes no checks.";
  const parts = [
    element("div", { className: "muted" }, basis, series.diagnostics.length ? "" : verdict),
    element("ul", {}, ...series.diagnostics.map((message) => element("li", {}, message))),
  ];
  const list = (title, columns, rows) => rows.length && parts.push(element("h3", {}, title), tableOf(columns, rows));
  const code = (text) => element("code", {}, text);
  list("Regimes", [{}, {}], series.regimes.map(([range, formula]) => [range, code(formula)]));
  list("Plausible formulas", [{}, { numeric: true }],
    series.alternatives.map(([formula, probability]) => [code(formula), formatPercent(probability)]));
  list(`Targets, with the ${intervalName(level)}`, [{}, { numeric: true }, { numeric: true }],
    models.targets.map((target, i) => {
      const [value, low, high] = series.atTargets.slice(3 * i, 3 * i + 3);
      return [formatPoint(names, target), formatNumber(value), formatRange(low, high)];
    }));
  byId("doubts").replaceChildren(...parts);
}

function sampleTraces(models, series, view, names) {
  const trace = (name, marker, more) => ({
    name, marker, x: [], y: [], text: [], mode: "markers", hovertemplate: "%{text}: %{y}<extra></extra>", ...more,
  });
  const others = names.filter((_, i) => i !== view.x).join(", ");
  const here = trace("measured", { color: themeColor("text"), size: 6.5, opacity: 0.85 });
  const elsewhere = trace(plotText(`measured at other ${others}`), { color: themeColor("muted"), size: 5, opacity: 0.3 });
  const suspect = trace("suspect", { color: themeColor("doubt"), size: 13, symbol: "circle-open" });
  const bars = { type: "data", symmetric: false, array: [], arrayminus: [], color: themeColor("text"), thickness: 1 };
  const short = trace("estimated from a short run", { color: themeColor("text"), size: 9, symbol: "square-open" }, { error_y: bars });
  const inSlice = (point) => isInSlice(point, view);
  const add = (to, point, value) => {
    to.x.push(point[view.x]);
    to.y.push(value);
    to.text.push(plotText(formatPoint(names, point)));
  };
  for (const [index, ...values] of series.samples) {
    const point = models.points[index];
    values.forEach((value) => add(inSlice(point) ? here : elsewhere, point, value));
  }
  for (const [index, value] of series.suspects ?? []) {
    if (inSlice(models.points[index])) add(suspect, models.points[index], value);
  }
  for (const [index, value, low, high, progress] of series.shortRuns ?? []) {
    if (!inSlice(models.points[index])) continue;
    add(short, models.points[index], value);
    short.text.push(short.text.pop() + plotText(`, from its first ${formatPercent(progress)}`));
    bars.array.push(high - value);
    bars.arrayminus.push(value - low);
  }
  if (!here.x.length) elsewhere.marker.opacity = 0.6;
  return [elsewhere, here, short, suspect].filter((made) => made.x.length);
}

function modelTraces(models, level, series, view) {
  const { x, corners } = curveOf(models.axes, view);
  const [value, low, high] = [VALUE, LOW, HIGH].map((part) => corners.map((at) => predicted(series, at, part)));
  const color = themeColor("accent");
  const cursor = x.indexOf(view.point[view.x]);
  // On a log axis a lower end of 0 would leave a hole in the band.
  const drawnLow = view.logY ? low.map((number, i) => Math.max(number, value[i] / 1000)) : low;
  return [
    ...(low.some(Number.isFinite) ? bandTraces(intervalName(level), x, drawnLow, high, color) : []),
    {
      name: "model", x, y: value, mode: "lines", line: { color, width: 2.2 },
      text: x.map((_, i) => `${formatNumber(value[i])} (${formatRange(low[i], high[i])})`),
      hovertemplate: "%{x:.4~g}: %{text}<extra></extra>",
    },
    {
      x: [x[cursor]], y: [value[cursor]], mode: "markers", showlegend: false, hoverinfo: "skip",
      marker: { color, size: 11, symbol: "diamond", line: { color: themeColor("card"), width: 1.5 } },
    },
  ];
}

/** The x axis of the explorer's plots. Given the extent of some measurements, it has a line where they end. */
function parameterLayout(axes, view, extent) {
  const axis = axes[view.x];
  const stops = axis.stops.filter((value) => value > 0 || !view.logX);
  const layout = { xaxis: plotAxis(axis.name, view.logX, view.logX ? ticksAt(stops, true) : {}), shapes: [] };
  if (!extent) return layout;
  const { least, greatest } = extent;
  const outside = axes.find((_, i) => i !== view.x && !(least[i] <= view.point[i] && view.point[i] <= greatest[i]));
  if (outside) {
    layout.xaxis.title.text += plotText(` (all extrapolated, as this ${outside.name} was not measured)`);
    return layout;
  }
  const [left, right] = [stops[0] < least[view.x], stops.at(-1) > greatest[view.x]];
  layout.shapes = [...(left ? [least[view.x]] : []), ...(right ? [greatest[view.x]] : [])].map((x) => ({
    type: "line", x0: x, x1: x, y0: 0, y1: 1, yref: "paper", line: { color: themeColor("muted"), width: 1, dash: "dot" },
  }));
  if (left || right) {
    const where = left && right ? "outside the dotted lines" : `${left ? "left" : "right"} of the dotted line`;
    layout.xaxis.title.text += ` (extrapolated ${where})`;
  }
  return layout;
}

function drawRegion(models, level, series, view, names) {
  const traces = series.error ? [] : modelTraces(models, level, series, view);
  drawPlot(byId("region-plot"), [...traces, ...sampleTraces(models, series, view, names)], {
    ...parameterLayout(models.axes, view, series),
    yaxis: plotAxis(withUnit(series.metric, series.unit), view.logY, view.logY ? {} : { rangemode: "tozero" }),
  });
}
