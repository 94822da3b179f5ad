// Ties the controls, the list of regions and the plots together.

class Explorer {
  constructor(models, level) {
    Object.assign(this, { models, level });
    const { axes, series } = models;
    const reach = (axis) => (axis.nodes.length > 1) + (axis.focus > axis.largest);
    const x = models.along ?? axes.reduce((best, axis, i) => (reach(axis) > reach(axes[best]) ? i : best), 0);
    const hasVariants = series.some((one) => one.variant !== series[0].variant);
    const hasRegions = series.some((one) => one.region !== series[0].region);
    const overlays = OVERLAYS.filter((_, i) => [true, hasVariants, hasRegions][i]);
    const overlay = hasVariants ? "variants" : "nothing";
    this.view = { x, point: axes.map((axis) => axis.focus), logX: false, logY: false, shows: VIEWS[0], overlay };
    const choice = (label, key, names) => selector(label, names, names.indexOf(this.view[key]), (i) => {
      this.view[key] = names[i];
      this.update();
    });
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
      choice("Show", "shows", VIEWS),
      choice("Overlay", "overlay", overlays),
    );
    byId("sliders").append(...axes.flatMap((axis, i) => (axis.stops.length > 1 ? this.slider(axis, i) : [])));
    byId("log-x").onchange = byId("weak").onchange = byId("cores").oninput = () => this.update();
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
    byId("cores-label").firstChild.textContent = `Cores = ${this.models.axes[i].name} ×`;
    byId("log-x").checked = stops[0] > 0 && stops.at(-1) >= 16 * stops[0];
  }

  pickGroup(group) {
    this.tree = buildTree(this.models, group);
    rateTree(this.tree, this.models.axes, this.view);
    const measured = this.tree.nodes.filter((node) => node.series);
    const size = (node) => (Number.isFinite(node.value) ? (node.series.isRate ? -node.value : node.value) : -Infinity);
    this.node =
      measured.find((node) => node.path === this.node?.path) ??
      measured.reduce((best, node) => (size(node) > size(best) ? node : best));
    for (let caller = this.node.parent; caller; caller = caller.parent) caller.open = true;
    byId("shares-card").hidden = byId("regions-card").hidden = measured.length < 2;
    if (!this.tree.hasWhole) byId("shares-card").hidden = true;
  }

  update() {
    Object.assign(this.view, { logX: byId("log-x").checked, weak: byId("weak").checked, cores: byId("cores").value });
    byId("weak-label").hidden = this.view.shows === "value";
    byId("cores-label").hidden = this.view.shows !== "core-hours";
    rateTree(this.tree, this.models.axes, this.view);
    this.list.show(this.tree, this.node);
    this.drawRegion();
    if (!byId("shares-card").hidden) drawShares(this.models, this.tree, this.view);
  }

  drawRegion() {
    // Until the reader chooses, a curve that spans more than a decade gets a log axis, so that its low end shows.
    if (!this.choseLogY) {
      const values = curveOf(this.models.axes, this.view).corners.map((at) => predicted(this.node.series, at));
      const spansDecades = Math.min(...values) > 0 && Math.max(...values) > 15 * Math.min(...values);
      byId("log-y").checked = this.view.shows === "value" ? spansDecades : this.view.logX && this.view.shows !== "efficiency";
    }
    this.view.logY = byId("log-y").checked;
    const all = overlaid(this.models, this.tree, this.node.series, this.view.overlay);
    showRegion(this.models, this.level, all, this.view);
  }
}
