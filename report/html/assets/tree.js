// The call tree of one metric, and what its nodes predict.

function buildTree(models, group) {
  const { nodes, additive, hasWhole } = models.trees.find((tree) => tree.group === group);
  const tree = { nodes: [], children: [], additive, hasWhole };
  for (const [name, parentNumber, seriesNumber, inclusive] of nodes.slice(1)) {
    const parent = tree.nodes[parentNumber - 1] ?? null;
    const series = models.series[seriesNumber];
    const depth = parent ? parent.depth + 1 : 0;
    const open = depth < 2 || nodes.length < 40;
    const node = { name, path: series?.region ?? name, parent, depth, series, inclusive, children: [], open };
    tree.nodes.push(node);
    (parent ?? tree).children.push(node);
  }
  return tree;
}

/**
 * For each node: its own prediction, the total with its callees, and the part that is in none of them. This is
 * CallTree::add_up, for the point of the sliders.
 */
function evaluateTree(tree, corners) {
  const sizes = new Map();
  const totalOf = (nodes) => nodes.reduce((sum, node) => sum + sizes.get(node).total, 0);
  for (let i = tree.nodes.length - 1; i >= 0; --i) {
    const node = tree.nodes[i];
    const own = predicted(node.series, corners);
    const below = totalOf(node.children);
    const size = Math.abs(own || 0);
    if (node.inclusive && !Number.isNaN(own)) {
      const total = node.children.reduce((most, child) => Math.max(most, sizes.get(child).total), size);
      sizes.set(node, { own, total, self: Math.max(total - below, 0) });
    } else {
      sizes.set(node, { own, total: size + below, self: size });
    }
  }
  return { sizes, whole: tree.hasWhole ? totalOf(tree.children) : NaN };
}

/** Sets the columns of the list for the sliders' point. */
function rateTree(tree, axes, view) {
  const { x, corners } = curveOf(axes, view);
  const { sizes, whole } = evaluateTree(tree, cornersAround(axes, view.point));
  const doublings = Math.log2(x.at(-1) / x.at(-2));
  for (const node of tree.nodes) {
    const { own, total } = sizes.get(node);
    const ratio = x.length > 1 ? predicted(node.series, corners.at(-1)) / predicted(node.series, corners.at(-2)) : NaN;
    node.value = node.series || !tree.additive ? own : total;
    node.growth = ratio ** (1 / doublings);
    node.ownShare = (node.inclusive && !Number.isNaN(own) ? total : Math.abs(own)) / whole;
    node.totalShare = node.series?.error && !node.children.length ? NaN : total / whole;
  }
}

/** The rows of the tree, without those under a folded node. */
function unfolded(tree, compare) {
  const rows = [];
  const reversed = (nodes) => [...nodes].sort(compare).reverse();
  for (const waiting = reversed(tree.children); waiting.length; ) {
    const node = waiting.pop();
    rows.push(node);
    if (node.open) reversed(node.children).forEach((child) => waiting.push(child));
  }
  return rows;
}
