// What every page shares: signing in from a link, calling the service, copying, and forms that send JSON.

import "./typography.js";

const UNREACHABLE = "Le serveur ne répond pas. Ce que vous avez saisi est toujours là : réessayez dans un instant.";
const PERSONAL_LINK = /^\/parties\/([a-z0-9]+)\/[^#]*#([\w-]{40,})$/;
let toastTimer;
let refreshes = 0;

/** Gives parsed JSON, or text. Throws an Error with a French `message`, a `code` and the whole `answer`. */
export async function call(method, address, body, headers = {}) {
  const isJson = body !== undefined && !(body instanceof FormData || body instanceof Blob);
  const response = await fetch(address, {
    method,
    headers: isJson ? { "Content-Type": "application/json", ...headers } : headers,
    body: isJson ? JSON.stringify(body) : body,
  }).catch(() => Promise.reject(new Error(UNREACHABLE)));
  const answer = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text());
  if (response.ok) return answer;
  const fallback = response.status === 413 ? "L'envoi est trop volumineux pour ce serveur." : UNREACHABLE;
  throw Object.assign(new Error(answer.message ?? fallback), { code: answer.code, answer });
}

export function toast(message) {
  const box = document.getElementById("toast");
  box.textContent = message;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => box.replaceChildren(), 3000 + 50 * message.length);
}

/** Shows a refusal at the end of an element, or with no message clears it. */
export function complain(element, message) {
  element.querySelector(":scope > [role=alert]")?.remove();
  if (!message) return;
  const alert = Object.assign(document.createElement("p"), { className: "notice error", textContent: message });
  alert.setAttribute("role", "alert");
  element.append(alert);
  alert.scrollIntoView({ block: "nearest" });
}

/** Listens on the whole document, so that it outlives `refresh`. */
export function on(type, selector, listener) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) listener(element, event);
  });
}

/** Draws the page again. What has an id keeps its state: open details, typed text, the focus, and `data-keep`. */
export async function refresh() {
  const mine = ++refreshes;
  const drawn = new DOMParser().parseFromString(await call("GET", location.href), "text/html");
  if (mine !== refreshes) return;
  const page = document.getElementById("page");
  const fresh = drawn.getElementById("page");
  const around = [];
  for (let element = document.activeElement; element; element = element.parentElement) around.push(element.id);
  for (const old of page.querySelectorAll("[id]")) carryOver(old, drawn.getElementById(old.id));
  page.replaceChildren(...fresh.childNodes);
  document.title = drawn.title;
  const focused = around.map((id) => id && document.getElementById(id)).find(Boolean);
  if (focused && focused.tabIndex < 0) focused.tabIndex = -1;
  focused?.focus({ preventScroll: true });
}

function carryOver(old, fresh) {
  if (!fresh) return;
  if (old.matches("[data-keep]")) fresh.replaceWith(old);
  else if (old.matches("details")) fresh.open = old.open;
  else if (old.matches("fieldset")) fresh.disabled = old.disabled;
  else if (old.matches("[type=checkbox]") && old.checked !== old.defaultChecked) fresh.checked = old.checked;
  else if (isTypedIn(old)) fresh.value = old.value;
}

function isTypedIn(field) {
  if (field.matches("select")) return field.selectedOptions[0] !== (field.querySelector("[selected]") ?? field.options[0]);
  return field.matches("textarea, input:not([type=checkbox], [type=radio], [type=file])") && field.value !== field.defaultValue;
}

// Forms

/** A form as JSON. "a.b" nests, "a[]" gathers, `data-json` parses, and `data-optional` leaves out what is empty. */
export function valuesOf(form, submitter) {
  const body = {};
  for (const field of form.elements) {
    const unchosen = (field.type === "radio" || field.name?.endsWith("[]")) && field.checked === false;
    if (!field.name || field.matches(":disabled") || field.type === "file" || unchosen) continue;
    if ((field.type === "submit" && field !== submitter) || ("optional" in field.dataset && !field.value)) continue;
    const path = field.name.replace("[]", "").split(".");
    const key = path.pop();
    const holder = path.reduce((object, step) => (object[step] ??= {}), body);
    if (field.name.endsWith("[]")) (holder[key] ??= []).push(valueOf(field));
    else holder[key] = valueOf(field);
  }
  return body;
}

function valueOf(field) {
  if ("json" in field.dataset) return JSON.parse(field.value);
  if (field.type === "checkbox") return field.checked;
  if (field.type === "number") return field.value === "" ? null : Number(field.value);
  return field.value;
}

/** Runs a form's work once at a time, and shows its refusal in the form. */
export async function attempt(form, work) {
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  complain(form);
  try {
    await work();
  } catch (error) {
    if (form.isConnected) complain(form, error.message);
    else toast(error.message);
  } finally {
    form.ariaBusy = null;
  }
}

// <form data-api="POST /api/…">. It may ask `data-confirm` first; it then says `data-done`, and goes to `data-next` or
// refreshes. A listener to "answered" finds the answer in `detail`, and may prevent what follows.
on("submit", "form[data-api]", (form, event) => {
  event.preventDefault();
  const { api, confirm: question, done, next } = { ...form.dataset, ...event.submitter?.dataset };
  if (question && !confirm(question)) return;
  attempt(form, async () => {
    const [method, address] = api.split(" ");
    const detail = await call(method, address, method === "DELETE" ? undefined : valuesOf(form, event.submitter));
    if (!form.dispatchEvent(new CustomEvent("answered", { detail, bubbles: true, cancelable: true }))) return;
    if (next) return location.assign(next);
    form.reset();
    form.closest("details[data-closes]")?.removeAttribute("open");
    await refresh();
    if (done) toast(done);
  });
});

// Copying

on("click", "[data-copy]", async (button) => {
  const field = button.closest(".copy").querySelector("input, textarea");
  field.select();
  // Browsers keep the clipboard's API for HTTPS and localhost.
  const copied = await (navigator.clipboard?.writeText(field.value) ?? Promise.reject()).then(
    () => true,
    () => document.execCommand("copy"),
  );
  if (copied) button.focus();
  toast(copied ? "Copié : il ne reste qu'à coller." : "Le texte est sélectionné : copiez-le avec Ctrl+C.");
});

// Signing in

async function signIn() {
  const [, game, token] = PERSONAL_LINK.exec(location.pathname + location.hash) ?? [];
  if (!token) return;
  document.body.classList.add("signing-in");
  history.replaceState(null, "", location.pathname + location.search);
  try {
    await call("POST", `/api/v1/games/${game}/session`, undefined, { Authorization: `Bearer ${token}` });
    location.reload();
  } catch (error) {
    // The page may be someone else's, from an earlier link: it must not pass for this one's.
    const page = document.getElementById("page");
    page.replaceChildren();
    complain(page, error.code ? error.message : "Le serveur ne répond pas : rouvrez votre lien dans un instant.");
  }
}

addEventListener("hashchange", signIn);
signIn();
