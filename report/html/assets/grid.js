// Reads predictions off the grid that the program stored with each model.

/** The grid points around `point` with their weights; a single one if it lies on the grid. */
function cornersAround(axes, point) {
  let corners = [{ index: 0, weight: 1 }];
  axes.forEach(({ nodes }, i) => {
    const x = Math.min(Math.max(point[i], nodes[0]), nodes.at(-1));
    const above = nodes.findIndex((node) => node >= x);
    let parts = [[above, 1]];
    if (nodes[above] !== x) {
      const [a, b] = [nodes[above - 1], nodes[above]];
      const along = a > 0 ? Math.log(x / a) / Math.log(b / a) : (x - a) / (b - a);
      parts = [[above - 1, 1 - along], [above, along]];
    }
    corners = corners.flatMap(({ index, weight }) =>
      parts.map(([node, part]) => ({ index: index * nodes.length + node, weight: weight * part })),
    );
  });
  return corners;
}

const [VALUE, LOW, HIGH] = [0, 1, 2];

/** Interpolates in logarithms where it can, which is exact for a power law. */
function predicted(series, corners, part = VALUE) {
  if (!series?.grid) return NaN;
  if (corners.length === 1) return series.grid[3 * corners[0].index + part] ?? NaN;
  let [plain, logarithm] = [0, 0];
  for (const { index, weight } of corners) {
    const number = series.grid[3 * index + part] ?? NaN;
    plain += weight * number;
    logarithm += weight * Math.log(number);
  }
  return Number.isFinite(logarithm) ? Math.exp(logarithm) : plain;
}

const isInSlice = (point, view) => point.every((value, i) => i === view.x || value === view.point[i]);

/** Where the plots' curves are evaluated: along the x axis, with the other parameters at the sliders' values. */
function curveOf(axes, view) {
  const { nodes, stops } = axes[view.x];
  let x = [...new Set([...nodes, ...stops])].filter((value) => value > 0 || !view.logX).sort((a, b) => a - b);
  // A power law between two nodes is straight only on log-log axes.
  while (x.length > 1 && x.length <= 24) {
    x = x.flatMap((value, i) => (i ? [x[i - 1] > 0 ? Math.sqrt(x[i - 1]) * Math.sqrt(value) : value / 2, value] : [value]));
  }
  const pointAt = (value) => view.point.map((held, i) => (i === view.x ? value : held));
  return { x, corners: x.map((value) => cornersAround(axes, pointAt(value))) };
}
