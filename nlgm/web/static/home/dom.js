// Building elements, and showing a refusal at the field that caused it.

import { attempt } from "../nlgm.js";

/** Children that are strings stay text. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export const button = (text, onclick, properties = {}) =>
  make("button", { type: "button", className: "small", onclick, ...properties }, text);

/** Tells the form that something other than typing has changed it. */
export const changed = (element) => element.dispatchEvent(new Event("change", { bubbles: true }));

/** What the page itself refuses. */
export const fault = (message, field) => Object.assign(new Error(message), { field });

/** Opens the way to a field and puts the message beside it, until it is changed. */
export function pointAt(field, message) {
  for (let fold = field.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  const note = make("span", { className: "fault", id: "fault" }, message);
  (field.closest("label") ?? field).append(note);
  const control = field.matches("input, select") ? field : field.querySelector("input, select, button");
  control?.setAttribute("aria-invalid", "true");
  control?.setAttribute("aria-errormessage", note.id);
  control?.focus({ preventScroll: true });
  note.scrollIntoView({ block: "center" });
  field.addEventListener("input", clearFault, { once: true });
}

export function clearFault() {
  document.getElementById("fault")?.remove();
  document.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
}

/** The field that a refusal is about. `editors` are keyed by the first step of its path. */
export function culprit(error, editors) {
  const path = error.answer?.path ?? (error.code === "unauthorized" ? ["host_key"] : []);
  return error.field ?? editors[path[0]]?.find(path.slice(1)) ?? document.getElementsByName(path.join("."))[0];
}

/** Runs a form's work. A refusal shows in `box`, and at its field if that is in sight. */
export async function submit(box, editors, work) {
  let refusal;
  clearFault();
  await attempt(box, () => work().catch((error) => Promise.reject((refusal = error))));
  const field = refusal && culprit(refusal, editors);
  if (field && !field.closest("[hidden]")) pointAt(field, refusal.message);
}

/** Wraps a call that may be made again before it ends: only the last one settles. */
export function latestOnly(work) {
  let last = 0;
  return (...given) => {
    const mine = ++last;
    return new Promise((resolve, reject) => {
      work(...given).then((answer) => mine === last && resolve(answer), (error) => mine === last && reject(error));
    });
  };
}
