// The player's box: read as it is typed, kept as a draft, mended in one click, and sent.

import { Drafts } from "./drafts.js";
import { countDown } from "./halle.js";
import { attempt, call, on, refresh, toast } from "./nlgm.js";

const PAUSE_MS = 300;
const RETRY_MS = 5_000;
const WATCH_MS = 30_000;
const part = (id) => document.getElementById(id);
const box = () => document.querySelector(".sheet textarea");
const { game, player } = part("seat").dataset;
const turn = () => Number(part("editor").dataset.turn);
const sent = () => part("editor").elements.sent.value;
const signed = new URLSearchParams({ as: "player", who: player });
const drafts = new Drafts(game, player);
let timer;
let checks = 0;
let read; // The text that the reading on show is about.
let replaced; // The text before the last change that was not typed.

// Reading

async function ask(method, address, body) {
  try {
    return await call(method, `${address}?${signed}`, { ...body, turn: turn() });
  } catch (error) {
    if (["wrong_turn", "game_over"].includes(error.code)) part("moved-on").hidden = false;
    throw error;
  }
}

async function check() {
  clearTimeout(timer);
  const [mine, text] = [++checks, box().value];
  const drawn = document.querySelector("[data-drawn]")?.dataset.drawn;
  const answer = await ask("POST", `/parties/${game}/joueur/lecture`, { text, drawn }).catch((error) => error);
  if (mine !== checks || text !== box().value) return;
  const failed = answer instanceof Error;
  const parts = failed ? [] : [...new DOMParser().parseFromString(answer, "text/html").body.children];
  if (failed) for (const id of ["tally", "reading", "wording"]) part(id).replaceChildren();
  for (const fresh of parts) part(fresh.id)?.replaceChildren(...fresh.childNodes);
  if (failed) part("tally").textContent = answer.message;
  if (failed && !answer.code) timer = setTimeout(check, RETRY_MS);
  part("clean").hidden = !part("wording").children.length;
  part("editor").classList.remove("behind");
  read = failed ? undefined : text;
  aim();
}

/** An enlarged map opens on the player's arrows. */
function aim() {
  const drawn = part("drawn");
  if (!part("zoom")?.checked) return;
  const target = drawn.querySelector("[data-arrows]:not(:empty)") ?? drawn.querySelector("svg");
  const [to, from] = [target, drawn].map((element) => element.getBoundingClientRect());
  drawn.scrollBy(to.x - from.x + (to.width - from.width) / 2, to.y - from.y + (to.height - from.height) / 2);
}

/** Until the next reading comes, the highlights stay on either side of what has changed. */
function mirror(text) {
  const nodes = [...part("mirror").childNodes];
  const [before, after] = [[], []];
  while (nodes.length && text.startsWith(nodes[0].textContent)) {
    text = text.slice(nodes[0].textContent.length);
    before.push(nodes.shift());
  }
  while (nodes.length && text.endsWith(nodes.at(-1).textContent)) {
    text = text.slice(0, text.length - nodes.at(-1).textContent.length);
    after.unshift(nodes.pop());
  }
  part("mirror").replaceChildren(...before, text, ...after);
  part("mirror").normalize();
}

function show() {
  const text = box().value;
  mirror(text);
  part("editor").classList.add("behind");
  part("unsent").hidden = text === sent() || !text.trim();
  part("revert").hidden = text === sent() || !sent();
  part("undo").hidden = replaced === undefined;
}

// The draft

function keep() {
  const text = box().value;
  drafts.set(turn(), text === sent() || !text.trim() ? undefined : { title: part("editor").dataset.title, text });
}

function write(text, undone = box().value) {
  [replaced, box().value] = [undone ?? undefined, text];
  keep();
  show();
  return check();
}

function append(words) {
  write([box().value.trimEnd(), words].filter(Boolean).join("\n"));
  box().focus();
}

/** A draft of another turn is only offered: it must not be sent by mistake. */
function offerFormer() {
  const [number, draft] = Object.entries(drafts.all()).findLast(([number]) => Number(number) !== turn()) ?? [];
  const former = Object.assign(part("former"), { hidden: !draft });
  former.dataset.turn = number;
  former.querySelector("span").textContent = draft?.title;
  former.querySelector(".words").textContent = draft?.text;
}

function start() {
  if (!part("editor")) return;
  countDown();
  offerFormer();
  show();
  check();
}

async function redraw() {
  await refresh();
  replaced = undefined;
  if (part("editor")) keep();
  start();
  part("receipt")?.focus();
}

on("input", ".sheet textarea", () => {
  replaced = undefined;
  keep();
  show();
  clearTimeout(timer);
  timer = setTimeout(check, PAUSE_MS);
});
on("change", "#zoom", aim);
on("click", "[data-example]", (button) => append(button.textContent));
on("click", "#revert", () => (write(sent()), box().focus()));
on("click", "#undo", () => (write(replaced, null), box().focus()));
on("click", "#resume, #discard", (button) => {
  if (button.id === "resume") append(part("former").querySelector(".words").textContent);
  drafts.set(part("former").dataset.turn);
  offerFormer();
  box().focus();
});
addEventListener("beforeunload", (event) => {
  if (!drafts.kept && part("unsent")?.hidden === false) event.preventDefault();
});

// Mending

on("click", "[data-start]", ({ dataset }) => {
  const points = Array.from(box().value);
  const [from, to] = [dataset.start, dataset.end].map((edge) => points.slice(0, edge).join("").length);
  box().focus();
  if (read === box().value) box().setSelectionRange(from, to);
});

on("click", "[data-offer]", (button) =>
  attempt(button.closest(".line"), async () => {
    const { line, offer } = button.dataset;
    if (read !== box().value) return check();
    const text = read;
    const mended = await ask("POST", `/parties/${game}/joueur/correction`, { text, line, offer: Number(offer) });
    if (text !== box().value) return;
    await write(mended.text);
    (document.querySelector("#reading button") ?? part("undo")).focus({ preventScroll: true });
  }),
);

// Sending

on("submit", "#editor", (form, event) => {
  event.preventDefault();
  attempt(form, async () => {
    const text = box().value;
    const { receipt } = await ask("POST", `/api/v1/games/${game}/submit`, { text });
    form.elements.sent.value = text;
    keep();
    show();
    toast(`Reçu n° ${receipt.number.slice(0, 8)}. ${receipt.message}`);
    await redraw();
  });
});
on("keydown", ".sheet textarea", (_, event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) part("editor").requestSubmit();
});
on("answered", "#withdrawal", (_, event) => {
  event.preventDefault();
  toast(event.detail.message);
  redraw().catch((error) => toast(error.message));
});

// The link

on("answered", "#new-link", (_, event) => {
  event.preventDefault();
  part("link").hidden = false;
  Object.assign(part("link").querySelector("input"), { value: event.detail.link }).select();
});
on("answered", "#leave", () => drafts.clear());

// The game may move on while the page is open.

async function watch() {
  if (document.hidden || !part("editor")) return;
  const now = await call("GET", `/api/v1/games/${game}`).catch(() => undefined);
  const deadline = new Date(document.querySelector("[data-countdown]")?.dateTime ?? null);
  if (now && (now.turn !== turn() || +new Date(now.deadline) !== +deadline)) part("moved-on").hidden = false;
}

setInterval(watch, WATCH_MS);
document.addEventListener("visibilitychange", watch);
if (part("editor")) box().value = drafts.all()[turn()]?.text ?? box().value;
start();
