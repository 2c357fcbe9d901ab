"use strict";

const CHANGED = "#ffd8a8";
const NEW = "#b2f2bb";

/** Labels are built as XML, so that the serialiser escapes the user's text. */
const labels = document.implementation.createDocument(null, null);

function tag(name, attributes, ...children) {
  const element = labels.createElement(name);
  Object.entries(attributes).forEach(([key, value]) => element.setAttribute(key, value));
  // Graphviz reads a backslash as the start of an escape.
  element.append(...children.map(child => (typeof child === "string" ? child.replaceAll("\\", "\\\\") : child)));
  return element;
}

/** A box lists the slots that have a text, and those that have become null. The others are arrows. */
function label(title, titleColour, slots, isChanged) {
  const rows = slots
    .filter(slot => slot.to === undefined && (slot.text !== "null" || !title || slot.name.startsWith("[") || isChanged(slot)))
    .map(slot => tag("tr", {}, tag("td", { align: "left", bgcolor: isChanged(slot) ? CHANGED : "white" }, `${slot.name} = ${slot.text}`)));
  const head = title ? [tag("tr", {}, tag("td", { bgcolor: titleColour }, title))] : [];
  const table = tag("table", { border: title ? 1 : 0, color: "#8c959f", cellborder: 0, cellspacing: 0, cellpadding: 3 }, ...head, ...rows);
  return { html: new XMLSerializer().serializeToString(table) };
}

/** The picture as Graphviz wants it, with its differences from an earlier one marked. */
function graph(picture, before) {
  const nodes = [];
  const edges = [];
  const values = picture.roots.filter(root => root.to === undefined);
  if (values.length > 0) {
    nodes.push({ name: "values", attributes: { label: label("", "", values, root => before?.roots.some(was => was.name === root.name && was.text !== root.text)) } });
  }
  picture.roots.filter(root => root.to !== undefined).forEach((root, i) => {
    nodes.push({ name: `root${i}`, attributes: { label: root.name } });
    edges.push({ tail: `root${i}`, head: `o${root.to}` });
  });
  for (const box of picture.objects) {
    const old = before?.objects.find(each => each.id === box.id);
    const isChanged = slot => old !== undefined && !old.slots.some(was => was.name === slot.name && was.text === slot.text && was.to === slot.to);
    const colour = !before ? "#eaeef2" : old === undefined ? NEW : old.slots.length > box.slots.length ? CHANGED : "#eaeef2";
    nodes.push({ name: `o${box.id}`, attributes: { label: label(box.type, colour, box.slots, isChanged) } });
    for (const slot of box.slots.filter(each => each.to !== undefined)) {
      const marks = isChanged(slot) ? { color: "#d9480f", fontcolor: "#d9480f", penwidth: 2 } : {};
      edges.push({ tail: `o${box.id}`, head: `o${slot.to}`, attributes: { label: ` ${slot.name}`, ...marks } });
    }
  }
  const font = { fontname: "Helvetica", fontsize: 10 };
  return {
    graphAttributes: { ordering: "out", ranksep: 0.2, nodesep: 0.25, bgcolor: "transparent", label: picture.cut ? "(a part of it)" : "", ...font },
    nodeAttributes: { shape: "plain", ...font },
    edgeAttributes: { arrowsize: 0.6, color: "#59636e", ...font },
    nodes,
    edges,
  };
}

/** Pictures are laid out as they come into view, so a page with thousands opens at once. */
let graphviz;
const watcher = new IntersectionObserver(async entries => {
  for (const { target } of entries.filter(entry => entry.isIntersecting)) {
    watcher.unobserve(target);
    graphviz ??= Viz.instance();
    const before = target.dataset.before && JSON.parse(target.dataset.before);
    target.append((await graphviz).renderSVGElement(graph(JSON.parse(target.dataset.picture), before)));
  }
}, { rootMargin: "1000px" });
document.querySelectorAll(".picture").forEach(picture => watcher.observe(picture));

document.getElementById("filter")?.addEventListener("input", event => {
  const wanted = event.target.value.toLowerCase();
  for (const target of document.querySelectorAll(".target")) {
    target.hidden = !target.firstElementChild.textContent.toLowerCase().includes(wanted);
  }
});
