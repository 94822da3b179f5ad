// The look that all plots share.

const PALETTE = ["#3b7ddd", "#e8892b", "#2fa37c", "#d1568b", "#8d6fd9", "#c9a825", "#3fb0cf", "#cf5145", "#7d9b3a"];

const themeColor = (name) => getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
const translucent = (hex, alpha) => `rgba(${[1, 3, 5].map((i) => parseInt(hex.slice(i, i + 2), 16))},${alpha})`;

// Plotly reads some HTML in labels, and %{...} in templates.
const plotText = (text) => text.replace(/[&<>%$]/g, (character) => `&#${character.charCodeAt(0)};`);

function plotAxis(title, logarithmic, more = {}) {
  return {
    title: { text: plotText(title), standoff: 8 },
    type: logarithmic ? "log" : "linear",
    gridcolor: themeColor("rule"),
    zeroline: false,
    automargin: true,
    ticklabelstandoff: 4,
    exponentformat: "power",
    minexponent: 6,
    tickformat: logarithmic ? ",~g" : "",
    ...more,
  };
}

/** Ticks at a parameter's own values, leaving out those that would crowd. */
function ticksAt(values, logarithmic) {
  const place = logarithmic ? Math.log : (x) => x;
  const room = (place(values.at(-1)) - place(values[0])) / 13;
  const tickvals = [];
  for (const value of values) {
    if (!tickvals.length || place(value) - place(tickvals.at(-1)) >= room) tickvals.push(value);
  }
  return { tickvals, ticktext: tickvals.map(formatValue) };
}

function bandTraces(name, x, low, high, color, more = {}, opacity = 0.18) {
  const edge = { x, mode: "lines", line: { width: 0 }, hoverinfo: "skip", legendgroup: name, ...more };
  return [
    { ...edge, y: low, showlegend: false },
    { ...edge, y: high, name, fill: "tonexty", fillcolor: translucent(color, opacity) },
  ];
}

/** Over a decade or two, plotly labels every digit of a log axis, and the labels collide. This keeps 1, 2 and 5. */
function thinLogTicks(axis, values) {
  if (axis.type !== "log" || axis.tickvals) return;
  const logarithms = values.filter((value) => value > 0).map(Math.log10).sort((a, b) => a - b);
  const decades = logarithms.at(-1) - logarithms[0];
  if (decades > 0.6 && decades < 2.5) axis.dtick = "D2";
}

function drawPlot(container, traces, layout) {
  thinLogTicks(layout.xaxis, traces.flatMap((trace) => trace.x));
  thinLogTicks(layout.yaxis, traces.flatMap((trace) => trace.y));
  const look = {
    margin: { l: 56, r: 12, t: 30, b: 44 },
    paper_bgcolor: themeColor("card"),
    plot_bgcolor: themeColor("card"),
    font: { family: getComputedStyle(document.body).fontFamily, size: 12, color: themeColor("muted") },
    showlegend: true,
    legend: { orientation: "h", x: 0, y: 1, yanchor: "bottom", traceorder: "normal" },
    hovermode: "closest",
    hoverlabel: { bgcolor: themeColor("card"), font: { color: themeColor("text") } },
  };
  const config = { responsive: true, displaylogo: false, modeBarButtons: [["toImage", "resetScale2d"]] };
  return Plotly.react(container, traces, { ...look, ...layout }, config);
}

/** `names` holds the lines of all charts, so that one name has one colour. */
function drawChart(container, chart, names) {
  const traces = chart.lines.flatMap((line, place) => {
    const color = line.grey ? "#888888" : PALETTE[names.indexOf(line.name) % PALETTE.length];
    const name = plotText(line.name);
    // A line without points is there for the legend.
    const [x, y, low, high] = [0, 1, 2, 3].map((i) => (line.points.length ? line.points.map((point) => point[i]) : [null]));
    const band = low.some(Number.isFinite) ? bandTraces(name, x, low, high, color, { showlegend: false }, 0.1) : [];
    return [...band, {
      x, y, name, legendgroup: name, showlegend: chart.lines.findIndex((other) => other.name === line.name) === place,
      mode: line.marked ? "lines+markers" : "lines", marker: { symbol: line.hollow ? "circle-open" : "circle" },
      line: { color, dash: line.dashed ? "dash" : "solid", width: line.grey ? 1 : 2 },
    }];
  });
  const axis = ({ title, logarithmic, low, high, ticks }) => {
    const margin = (high - low) / 40;
    const fixed = !logarithmic && low !== null && high !== null;
    const marks = ticks.length ? ticksAt(ticks, logarithmic) : {};
    return plotAxis(title, logarithmic, fixed ? { range: [low - margin, high + margin] } : marks);
  };
  drawPlot(container, traces, { xaxis: axis(chart.x), yaxis: axis(chart.y) });
}
