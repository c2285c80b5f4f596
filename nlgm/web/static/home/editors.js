// The form of any model, from the tree of nlgm/referee/fields.py.

import { chips } from "./chips.js";
import { CONTROLS } from "./controls.js";
import { button, changed, fault, make } from "./dom.js";
import { labelOf } from "./names.js";

const MOST_IN_A_ROW = 6;
const MOST_BESIDE_A_KEY = 2;

const isControl = (field) => field.kind in CONTROLS;
const isChips = (field) => field.kind === "list" && field.parts[0].kind === "text";
const isFlat = (field, most) => field.parts.length <= most && field.parts.every(isControl);
const fitsARow = (field) => isControl(field) || isChips(field) || field.kind === "tuple" || (field.kind === "group" && isFlat(field, MOST_IN_A_ROW));
const isCollection = (field) => field.kind === "list" || field.kind === "table";
const size = (value) => Object.keys(value ?? {}).length;

/** `context.unset` is what an empty choice is called. A `value` that is undefined is a new one. */
export function editor(field, value, context) {
  if (field.kind === "kept") return { read: () => value, find: () => null };
  if (isControl(field)) return CONTROLS[field.kind](field, value, context);
  if (field.nullable) return optional(field, value, context);
  return (isChips(field) ? chips : { group, tuple, list, table }[field.kind])(field, value, context);
}

/** Drawn when first opened, so that a large position costs only what is looked at. */
function folded(summary, value, build, open) {
  let inner;
  const node = make("details", {}, make("summary", {}, summary));
  const drawn = () => {
    if (!inner) node.append((inner = build()).node);
    return inner;
  };
  node.addEventListener("toggle", drawn);
  if (open || value === undefined) drawn();
  node.open = open;
  return { node, read: () => (inner ? inner.read() : value), find: (path) => drawn().find(path) };
}

function optional(field, value, context) {
  const build = (given) => editor({ ...field, nullable: false }, given, context);
  let inner = value === null || value === undefined ? null : build(value);
  const box = make("input", { type: "checkbox", checked: Boolean(inner) });
  const node = make("div", { className: "stack tight" }, make("label", { className: "check" }, box, "Renseigner cette rubrique"), inner?.node);
  box.addEventListener("change", () => {
    if (!inner) node.append((inner = build()).node);
    inner.node.hidden = !box.checked;
  });
  return { node, read: () => (box.checked ? inner.read() : null), find: (path) => (box.checked ? inner.find(path) : box) };
}

/** Single values come first. Below the top, the sections that hold nothing wait behind one line. */
function group(field, value, context) {
  const depth = context.depth ?? 0;
  const [needed, controls, flags, sections, unused] = [[], [], [], [], []];
  const parts = field.parts.map((part) => {
    const held = value?.[part.name] ?? (value && part.name in value ? null : part.required ? undefined : part.default);
    const inside = { unset: part.name === "options" ? "Par défaut" : context.unset, depth: depth + 1 };
    if (isControl(part) || part.kind === "kept") {
      const made = editor(part, held, inside);
      if (made.node) (part.kind === "flag" ? flags : part.required ? needed : controls).push(made.node);
      return [part.name, made];
    }
    const filled = part.required || (isCollection(part) && size(held) > 0);
    const usual = JSON.stringify(held) === JSON.stringify(part.default);
    const open = part.name !== "options" && (filled ? part.required || !usual : !usual);
    const made = folded(part.title, held, () => editor(part, held, inside), open);
    made.node.className = "section";
    (depth && usual && !filled ? unused : sections).push(made.node);
    return [part.name, made];
  });
  const others = make("details", { className: "section" }, make("summary", {}, "Autres rubriques"), ...unused);
  const block = (className, nodes) => nodes.length > 0 && make("div", { className }, ...nodes);
  const node = make("div", { className: "group" }, block("controls", [...needed, ...controls]), block("flags", flags), ...sections, ...(unused.length > 2 ? [others] : unused));
  const read = () => Object.fromEntries(parts.map(([name, part]) => [name, part.read()]));
  return { node, read, find: ([name, ...rest]) => new Map(parts).get(name)?.find(rest) ?? node };
}

function tuple(field, value, context) {
  const parts = field.parts.map((part, index) => editor({ ...part, title: `${part.title} ${index + 1}` }, value?.[index], context));
  const node = make("div", { className: "controls" }, ...parts.map((part) => part.node));
  return { node, read: () => parts.map((part) => part.read()), find: ([index, ...rest]) => parts[index]?.find(rest) ?? node };
}

/** Lines that can be added and removed. `draw(value, index)` gives one, with its `node`. */
export function lines(title, values, draw, adding = "Ajouter une ligne") {
  const rows = [];
  const holder = make("div", { className: "entries" });
  const add = (value) => {
    const row = draw(value, rows.length);
    const remove = () => {
      rows.splice(rows.indexOf(row), 1);
      row.line.remove();
      row.removed?.();
      more.focus();
      changed(holder);
    };
    const cross = button("×", remove, { className: "remove", title: "Retirer cette ligne", ariaLabel: `Retirer cette ligne (${row.name ?? title})` });
    holder.append((row.line = make("div", { className: "entry", role: "group", ariaLabel: row.name ?? title }, row.node, cross)));
    rows.push(row);
    return row;
  };
  const more = button(adding, () => add().line.querySelector("input, select, button").focus(), { ariaLabel: `${adding} (${title})` });
  values.forEach((value) => add(value));
  return { node: make("div", {}, holder, more), rows, add };
}

function list(field, value, context) {
  const [item] = field.parts;
  const { node, rows } = lines(field.title, value ?? [], (held, index) => {
    const build = () => editor(item, held, context);
    return fitsARow(item) ? build() : folded(`${item.title || "Ligne"} ${index + 1}`, held, build, held === undefined);
  });
  return { node, read: () => rows.map((row) => row.read()), find: ([index, ...rest]) => rows[index]?.find(rest) ?? node };
}

function table(field, value, context) {
  const [keyField, valueField] = field.parts;
  const inside = { ...context, rivals: new Set() };
  const { node, rows } = lines(field.title, Object.entries(value ?? {}), ([key, held] = []) => {
    const name = key && labelOf(keyField.among, key);
    const head = editor(keyField, key, context);
    const build = () => editor({ ...valueField, title: valueField.title || name || field.title }, held, inside);
    if (valueField.kind !== "group" || isFlat(valueField, MOST_BESIDE_A_KEY)) {
      const body = build();
      return { node: make("div", { className: "keyed" }, head.node, body.node), name, head, body, removed: body.removed };
    }
    const body = folded(name ?? "Nouvelle ligne", held, build, held === undefined);
    const summary = body.node.firstChild;
    summary.after(head.node);
    head.node.addEventListener("input", ({ target }) => (summary.textContent = target.value || "Nouvelle ligne"));
    return { node: body.node, name, head, body };
  });
  function read() {
    const entries = new Map();
    for (const { head, body } of rows) {
      const key = head.read();
      if (key === "") throw fault(`« ${field.title} » : complétez cette ligne, ou retirez-la.`, head.find());
      if (entries.has(key)) throw fault(`« ${labelOf(keyField.among, key)} » figure deux fois dans « ${field.title} ».`, head.find());
      entries.set(key, body.read());
    }
    return Object.fromEntries(entries);
  }
  function find([key, ...rest]) {
    const row = rows.find(({ head }) => String(head.read()) === key);
    return row ? row.body.find(rest) : node;
  }
  return { node, read, find };
}
