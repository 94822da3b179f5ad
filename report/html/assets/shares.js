// The share of each region along the x axis.

const MOST_SHARES = 8;

function drawShares(models, tree, view) {
  const { x, corners } = curveOf(models.axes, view);
  const columns = corners.map((at) => evaluateTree(tree, at));
  const sums = columns.map(({ sizes }) => tree.nodes.reduce((sum, node) => sum + sizes.get(node).self, 0));
  // Regions of a flat profile may lie inside each other. Their shares cannot be stacked.
  const measuredColumn = Math.max(x.findIndex((value) => value >= models.axes[view.x].largest), 0);
  const stacked = sums[measuredColumn] <= 1.25 * columns[measuredColumn].whole;

  const lines = tree.nodes
    .filter((node) => node.series?.grid)
    .map((node) => {
      const y = columns.map(({ sizes, whole }, i) => sizes.get(node).self / (stacked ? sums[i] : whole) || 0);
      return { node, y, peak: Math.max(...y) };
    })
    .filter(({ peak }) => peak > 0.002)
    .sort((a, b) => b.peak - a.peak);
  const shown = lines.slice(0, MOST_SHARES).sort((a, b) => a.node.path.localeCompare(b.node.path));

  const trace = (name, label, y, color) => ({
    x, y, name: plotText(label), mode: "lines",
    hovertemplate: `${plotText(shortened(name, 60))}: %{y:.1%}<extra></extra>`,
    ...(stacked
      ? { stackgroup: "all", line: { color, width: 1 }, fillcolor: translucent(color, 0.72) }
      : { line: { color, width: 2 } }),
  });
  const traces = shown.map(({ node, y }, i) => {
    const holdsOthers = node.inclusive && node.children.length > 0;
    return trace(node.path, shortened(node.name, 28) + (holdsOthers ? " (rest)" : ""), y, PALETTE[i]);
  });
  const rest = x.map((_, i) => Math.max(shown.reduce((left, { y }) => left - y[i], 1), 0));
  if (stacked && Math.max(...rest) > 0.005) traces.push(trace("all others", "all others", rest, "#9aa3b2"));

  const common = (key, pick) => models.axes.map((_, i) => pick(...shown.map(({ node }) => node.series[key][i])));
  const extent = { least: common("least", Math.max), greatest: common("greatest", Math.min) };
  const held = models.axes.flatMap((axis, i) => (i === view.x ? [] : formatPoint([axis.name], [view.point[i]])));
  byId("shares-note").textContent = [held.length ? `at ${held.join(", ")}` : "", stacked ? "" : "regions overlap"]
    .filter(Boolean)
    .join("; ");
  drawPlot(byId("shares-plot"), traces, {
    ...parameterLayout(models.axes, view, shown.length ? extent : null),
    yaxis: plotAxis("share of the whole", false, { tickformat: ".0%", rangemode: "tozero", range: stacked ? [0, 1] : null }),
    legend: { x: 1.01, y: 1, traceorder: stacked ? "reversed" : "normal" },
    margin: { l: 56, r: 12, t: 16, b: 44 },
    hovermode: "x unified",
  });
}
