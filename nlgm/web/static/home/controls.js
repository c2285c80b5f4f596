// One value, one control. An editor has a `node`, `read()` for its value, and `find(path)` for a field inside it.

import { changed, fault, make } from "./dom.js";
import { keysAt, labelOf, meanings, suggesting } from "./names.js";

const SHORT_TITLE = 18;

function labelled(field, control, read) {
  const title = make("span", {}, field.title);
  const isFlag = field.kind === "flag";
  const node = make("label", { className: isFlag ? "check" : field.kind }, ...(isFlag ? [control, title] : [title, control]));
  node.classList.toggle("wordy", field.title.length > SHORT_TITLE);
  return { node, read, find: () => control };
}

/** Left empty, a field is null if it can be, and otherwise takes the default that it shows. */
const nothing = (field) => (field.nullable ? null : field.required ? "" : field.default);

function text(field, value) {
  const shown = labelOf(field.among, value ?? "");
  const input = suggesting(make("input", { type: "text", value: shown, spellcheck: false }), field.among);
  const untouched = input.value;
  if (!field.nullable && field.default) input.placeholder = labelOf(field.among, field.default);
  const read = () => {
    if (value && input.value === untouched) return value;
    const words = input.value.trim();
    if (!words) return nothing(field);
    const keys = meanings(field.among, words);
    if (keys.length < 2) return keys[0] ?? words;
    throw fault(`Précisez : ${keys.map((key) => labelOf(field.among, key)).join(" ou ")} ?`, input);
  };
  const editor = labelled(field, input, read);
  editor.node.addEventListener("pick", (event) => {
    const keys = keysAt(field.among, event.detail);
    if (!keys.length) return;
    event.preventDefault();
    input.value = keys.length > 1 ? event.detail : labelOf(field.among, keys[0]);
    changed(input);
  });
  editor.node.classList.toggle("picks", Boolean(field.among));
  return editor;
}

function number(field, value) {
  const french = (amount) => String(amount ?? "").replace(".", ",");
  const input = make("input", { type: "text", value: french(value) });
  if (!field.nullable) input.placeholder = french(field.default);
  const whole = field.kind === "integer";
  return labelled(field, input, () => {
    const digits = input.value.replace(/\s/g, "").replace(",", ".").replace("−", "-");
    if (!digits) return nothing(field);
    if ((whole ? /^[-+]?\d{1,15}$/ : /^[-+]?\d{0,15}\.?\d+$/).test(digits)) return Number(digits);
    throw fault(`« ${field.title} » doit être un nombre${whole ? " entier" : ""}, écrit en chiffres.`, input);
  });
}

function flag(field, value) {
  const box = make("input", { type: "checkbox", checked: Boolean(value) });
  return labelled(field, box, () => box.checked);
}

function choice(field, value, { unset }) {
  const blank = field.nullable ? [[null, unset]] : value === undefined ? [[undefined, "À choisir"]] : [];
  const choices = [...blank, ...field.choices];
  const options = choices.map(([key, label]) => make("option", { selected: key === value }, label));
  const select = make("select", {}, ...options);
  return labelled(field, select, () => {
    const [chosen] = choices[select.selectedIndex];
    if (chosen === undefined) throw fault(`« ${field.title} » reste à choisir.`, select);
    return chosen;
  });
}

export const CONTROLS = { text, integer: number, decimal: number, flag, choice };
