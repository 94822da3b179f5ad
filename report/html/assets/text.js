// Numbers and elements. Names come from the user's files, so they enter the page only as text nodes.

const byId = (id) => document.getElementById(id);

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function formatNumber(number) {
  if (!Number.isFinite(number)) return "–";
  const size = Math.abs(number);
  if (size !== 0 && (size >= 1e7 || size < 1e-4)) return number.toExponential(2).replace("e+", "e");
  return number.toLocaleString("en-US", { minimumSignificantDigits: size ? 3 : 1, maximumSignificantDigits: 3 });
}

const formatRange = (low, high) => (Number.isFinite(low ?? NaN) ? `${formatNumber(low)} to ${formatNumber(high)}` : "–");
const formatValue = (value) => String(Number(value.toPrecision(12)));
const formatPoint = (names, point) => names.map((name, i) => `${name}=${formatValue(point[i])}`).join(", ");
const formatPercent = (share) => (Number.isFinite(share) ? `${(100 * share).toFixed(share < 0.0995 ? 1 : 0)}%` : "–");
const intervalName = (level) => `${formatValue(100 * level)}% interval`;
const counted = (count, noun) => `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
const shortened = (text, most) => (text.length > most ? `${text.slice(0, most - 1)}…` : text);
const withUnit = (name, unit) => (unit && unit !== name ? `${name} (${unit})` : name);

function showFigures(container, figures) {
  container.replaceChildren(
    ...figures.map(([name, value]) => element("div", {}, element("span", {}, name), element("strong", {}, value))),
  );
}

function selector(label, names, chosen, onChange) {
  const select = element("select", { onchange: () => onChange(select.selectedIndex) });
  select.setAttribute("aria-label", label);
  names.forEach((name) => select.append(element("option", {}, name)));
  select.selectedIndex = chosen;
  return element("label", { hidden: names.length < 2 }, element("span", { className: "muted" }, label), select);
}

function tableOf(columns, rows) {
  const cell = (tag, content, i) => element(tag, { className: columns[i]?.numeric ? "numeric" : "" }, content);
  const table = element("table");
  if (columns.some((column) => column.title)) {
    table.append(element("tr", {}, ...columns.map((column, i) => cell("th", column.title, i))));
  }
  rows.forEach((row) => table.append(element("tr", {}, ...row.map((content, i) => cell("td", content, i)))));
  return element("div", { className: "scroll" }, table);
}

function sectionCard({ title, columns, rows, notes }) {
  const table = rows.length ? [tableOf(columns, rows)] : [];
  const lines = notes.map((note) => element("p", {}, note));
  return element("div", { className: "card" }, element("h2", {}, title), ...table, ...lines);
}

function addTable(title, columns, rows, notes = []) {
  if (rows.length) byId("tables").append(sectionCard({ title, columns, rows, notes }));
}
