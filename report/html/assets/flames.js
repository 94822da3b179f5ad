// The flame graphs of the largest run and of the target. A click on a box shows it alone in both.

const FLAME_HEIGHT = 20;

// `frames` are in depth-first order. The one at `root` fills the width, above its callers.
function flameBoxes(frames, root, key, unit, zoom) {
  const callers = [];
  frames.slice(0, root + 1).forEach(({ depth }, i) => callers.splice(depth, Infinity, i));
  const box = (i, left, width) => {
    const { name, label, depth, library, culprit, [key]: value } = frames[i];
    const title = `${label}\n${formatNumber(value)} ${unit}, ${formatPercent(value / frames[0][key])}`;
    const className = culprit ? "culprit" : library ? "library" : "";
    const style = `left: ${100 * left}%; width: ${100 * width}%; bottom: ${FLAME_HEIGHT * depth}px`;
    return element("button", { type: "button", title, className, style, onclick: () => zoom(i) }, name);
  };
  const boxes = callers.map((i) => box(i, 0, 1));
  // By depth: where the next box starts.
  const starts = [];
  for (let i = root + 1; frames[i]?.depth > frames[root].depth; ++i) {
    const { depth } = frames[i];
    const left = starts[depth] ?? 0;
    const width = frames[i][key] / frames[root][key];
    [starts[depth], starts[depth + 1]] = [left + width, left];
    if (width > 0.001) boxes.push(box(i, left, width));
  }
  return boxes;
}

function flameCards({ frames, unit, measured, predicted }) {
  const style = `height: ${FLAME_HEIGHT * (1 + Math.max(...frames.map(({ depth }) => depth)))}px`;
  const graphs = { measured: element("div", { style }), predicted: element("div", { style }) };
  const zoom = (root) => {
    for (const [key, graph] of Object.entries(graphs)) graph.replaceChildren(...flameBoxes(frames, root, key, unit, zoom));
  };
  zoom(0);
  const card = (title, key) => {
    const total = element("span", { className: "muted" }, `${formatNumber(frames[0][key])} ${unit}`);
    const head = element("div", { className: "card-head" }, element("h2", {}, title), total);
    return element("div", { className: "card" }, head, element("div", { className: "flames" }, graphs[key]));
  };
  return [card(`Measured at ${measured}`, "measured"), card(`Predicted at ${predicted}`, "predicted")];
}
