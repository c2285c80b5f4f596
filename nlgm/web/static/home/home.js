// The home page: a sentence read as it is typed, the demos, importing, and this browser's games.

import { call, complain, on, valuesOf } from "../nlgm.js";
import { button, latestOnly, make, submit } from "./dom.js";
import { forget, myGames, remember, showLinks } from "./mine.js";

const PAUSE = 400;
const trial = document.getElementById("trial");
const { text, player } = trial.elements;
const tryOut = latestOnly(() => call("POST", `/essai/${trial.dataset.game}`, valuesOf(trial)));
let timer;

async function read() {
  const reading = document.getElementById("reading");
  clearTimeout(timer);
  reading.ariaBusy = "true";
  try {
    const drawn = await tryOut();
    const recast = trial.dataset.player !== player.value;
    for (const part of ["reading", "board", ...(recast ? ["cue"] : [])]) document.getElementById(part).innerHTML = drawn[part];
    trial.dataset.player = player.value;
  } catch (error) {
    reading.replaceChildren();
    complain(reading, error.message);
  }
  reading.ariaBusy = null;
}

trial.dataset.player = player.options[0].value;
text.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(read, PAUSE);
});
player.addEventListener("change", () => read());
on("click", "[data-example]", (example) => {
  text.value = [text.value.trimEnd(), example.textContent].filter(Boolean).join("\n");
  read();
});
// Coming back to the page, the browser puts back what was typed.
addEventListener("pageshow", () => (text.value || player.selectedIndex) && read());

function create(form, address, then) {
  const body = new FormData(form);
  body.set("host_key", document.getElementById("host-key")?.value ?? "");
  submit(form, {}, async () => then(await call("POST", address, body)));
}

on("submit", "[data-demo]", (form, event) => {
  event.preventDefault();
  create(form, `/demonstration/${form.dataset.demo}`, (created) => {
    remember(created);
    location.assign(`/parties/${created.id}/mj`);
  });
});

on("submit", "#import", (form, event) => {
  event.preventDefault();
  create(form, "/importer", showLinks);
});

function listMine() {
  const line = ({ id, name, at }) =>
    make(
      "li",
      { className: "line" },
      make("span", { className: "said" }, make("a", { href: `/parties/${id}/mj` }, name), " ", make("span", { className: "hint" }, new Date(at).toLocaleDateString("fr", { dateStyle: "long" }))),
      button("Masquer", () => { forget(id); listMine(); }, { ariaLabel: `Masquer ${name}` }),
    );
  const section = document.getElementById("mine");
  section.querySelector("ul").replaceChildren(...myGames().map(line));
  section.hidden = !myGames().length;
}

addEventListener("pageshow", listMine);
