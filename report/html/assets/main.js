// Builds the page from the data that the program wrote into it.

const report = JSON.parse(byId("data").textContent);
const views = [];

function setTheme(dark) {
  document.documentElement.dataset.theme = dark ? "dark" : "light";
  views.forEach((view) => view.update());
}

document.title = `${report.title} · scalescout`;
byId("title").textContent = report.title;
byId("footnote").textContent = report.footnote;

if (report.warnings.length) {
  byId("warnings").hidden = false;
  byId("warnings").querySelector("summary").textContent = counted(report.warnings.length, "warning");
  report.warnings.forEach((warning) => byId("warnings").querySelector("ul").append(element("li", {}, warning)));
}
report.tables.forEach(({ title, columns, rows, notes }) => addTable(title, columns, rows, notes));
byId("culprits").append(...report.culprits.map(sectionCard));
report.flames.forEach((graphs) => byId("flames").append(...flameCards(graphs)));
byId("weak").checked = report.weak;
if (report.study) views.push(new StudyView(report.study, report.level));
if (report.models) {
  const { series, points, axes } = report.models;
  const regions = new Set(series.map((one) => one.region)).size;
  const names = axes.map((axis) => axis.name).join(", ");
  byId("summary").textContent = `${counted(regions, "region")}, measured at ${counted(points.length, "point")} in ${names}`;
  views.push(new Explorer(report.models, report.level));
}
// A page of answers starts with them.
if (report.models && report.charts.length) byId("footnote").before(byId("explorer"));
const lineNames = [...new Set(report.charts.flatMap((chart) => chart.lines.filter((line) => !line.grey).map((line) => line.name)))];
for (const chart of report.charts) {
  const plot = element("div", { className: "plot" });
  byId("charts").append(element("div", { className: "card" }, element("h2", {}, chart.title), plot));
  views.push({ update: () => drawChart(plot, chart, lineNames) });
}

const darkScheme = matchMedia("(prefers-color-scheme: dark)");
darkScheme.onchange = () => setTheme(darkScheme.matches);
byId("theme").onclick = () => setTheme(document.documentElement.dataset.theme !== "dark");
setTheme(darkScheme.matches);
