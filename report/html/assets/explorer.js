// Ties the controls, the list of regions and the plots together.

class Explorer {
  constructor(models, level) {
    Object.assign(this, { models, level });
    const { axes, series } = models;
    const reach = (axis) => (axis.nodes.length > 1) + (axis.focus > axis.largest);
    const x = axes.reduce((best, axis, i) => (reach(axis) > reach(axes[best]) ? i : best), 0);
    this.view = { x, point: axes.map((axis) => axis.focus), logX: false, logY: false };
    this.list = new TreeView((node) => {
      this.node = node;
      this.drawRegion();
    });

    const groups = [...new Set(series.map((one) => one.group))];
    const group = Math.max(groups.indexOf("time"), 0);
    byId("selectors").append(
      selector("Metric", groups, group, (i) => {
        this.pickGroup(groups[i]);
        this.update();
      }),
      selector("Plot against", axes.map((axis) => axis.name), x, (i) => {
        this.pickAxis(i);
        this.update();
      }),
    );
    byId("sliders").append(...axes.flatMap((axis, i) => (axis.stops.length > 1 ? this.slider(axis, i) : [])));
    byId("log-x").onchange = () => this.update();
    byId("log-y").onchange = () => {
      this.choseLogY = true;
      this.update();
    };
    byId("explorer").hidden = false;
    this.pickAxis(x);
    this.pickGroup(groups[group]);
  }

  slider(axis, i) {
    const output = element("output", {}, formatValue(axis.focus));
    const input = element("input", { type: "range", min: 0, max: axis.stops.length - 1 });
    input.value = axis.stops.indexOf(axis.focus);
    input.setAttribute("aria-label", axis.name);
    input.oninput = () => {
      this.view.point[i] = axis.stops[input.value];
      output.textContent = formatValue(this.view.point[i]);
      input.setAttribute("aria-valuetext", output.textContent);
      // A drag fires many events; one drawing per frame is enough.
      cancelAnimationFrame(this.frame);
      this.frame = requestAnimationFrame(() => this.update());
    };
    return element("label", {}, element("span", { className: "muted" }, axis.name), input, output);
  }

  pickAxis(i) {
    const { stops } = this.models.axes[i];
    this.view.x = i;
    byId("log-x").checked = stops[0] > 0 && stops.at(-1) >= 16 * stops[0];
  }

  pickGroup(group) {
    this.tree = buildTree(this.models, group);
    rateTree(this.tree, this.models.axes, this.view);
    const measured = this.tree.nodes.filter((node) => node.series);
    const size = (node) => (Number.isFinite(node.value) ? node.value : -Infinity);
    this.node =
      measured.find((node) => node.path === this.node?.path) ??
      measured.reduce((best, node) => (size(node) > size(best) ? node : best));
    for (let caller = this.node.parent; caller; caller = caller.parent) caller.open = true;
    byId("shares-card").hidden = byId("regions-card").hidden = measured.length < 2;
    if (!this.tree.hasWhole) byId("shares-card").hidden = true;
  }

  update() {
    this.view.logX = byId("log-x").checked;
    rateTree(this.tree, this.models.axes, this.view);
    this.list.show(this.tree, this.node);
    this.drawRegion();
    if (!byId("shares-card").hidden) drawShares(this.models, this.tree, this.view);
  }

  drawRegion() {
    // Until the reader chooses, a curve that spans more than a decade gets a log axis, so that its low end shows.
    if (!this.choseLogY) {
      const values = curveOf(this.models.axes, this.view).corners.map((at) => predicted(this.node.series, at));
      byId("log-y").checked = Math.min(...values) > 0 && Math.max(...values) > 15 * Math.min(...values);
    }
    this.view.logY = byId("log-y").checked;
    showRegion(this.models, this.level, this.node.series, this.view);
  }
}
