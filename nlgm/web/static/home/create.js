// The form of a new game and, for one in progress, its second step: the position.

import { call, complain, valuesOf } from "../nlgm.js";
import { fault, latestOnly, submit } from "./dom.js";
import { editor } from "./editors.js";
import { showLinks } from "./mine.js";
import { offer } from "./names.js";
import { playersEditor } from "./players.js";
import { editPosition } from "./position.js";

const STARTING_OVER = "Les joueurs, la carte ou les règles ont changé : la position que vous aviez réglée sera perdue. Continuer ?";
const byId = (id) => document.getElementById(id);
const [setup, takeover] = [byId("setup"), byId("takeover")];
const { game, seatWord, optionsForm, positionForm, ...given } = JSON.parse(setup.dataset.script);
offer(given.names);
const options = editor(optionsForm, undefined, { unset: "Par défaut" });
let chart, players, position, openedWith;

function useChart(chosen) {
  chart = chosen;
  players = playersEditor(seatWord, chart.seats, players?.entries());
  byId("players").replaceChildren(players.node);
}

/** `data-when="pace days weekdays"` shows a fieldset while the radio `pace` has one of those values. */
function showWhatApplies() {
  for (const fieldset of setup.querySelectorAll("[data-when]")) {
    const [name, ...values] = fieldset.dataset.when.split(" ");
    fieldset.hidden = fieldset.disabled = !values.includes(setup.elements[name].value);
  }
}

const fetchChart = latestOnly((body) => call("POST", `/creer/${game}/carte`, body));

async function chooseMap() {
  const own = byId("map").value === "upload";
  const [file] = byId("map-file").files;
  const body = new FormData();
  chart = null;
  byId("upload").hidden = !own;
  byId("chart").replaceChildren();
  complain(byId("maps"));
  if (own && !file) return;
  body.set(own ? "file" : "name", own ? file : byId("map").value);
  try {
    useChart(await fetchChart(body));
    byId("chart").innerHTML = chart.html;
  } catch (error) {
    byId("map-file").value = "";
    complain(byId("maps"), error.message);
  }
}

/** The form in two halves: what a position holds by itself, and the rest. */
function answers() {
  const { start, pace, mj, ...general } = valuesOf(setup);
  if (!chart) throw fault("Choisissez une carte utilisable avant de continuer.", byId("map"));
  if (pace === "weekdays" && !general.settings.rhythm.weekdays) {
    throw fault("Cochez au moins un jour de la semaine.", setup.querySelector(".weekdays"));
  }
  const cast = start === "signups" ? { signups: true } : { players: players.read() };
  return { start, general, opening: { mj, map: chart.map, options: options.read(), ...cast } };
}

function showStep(step) {
  for (const form of [setup, takeover]) form.hidden = form !== step;
  byId("page").focus();
  scrollTo(0, 0);
}

async function create(body) {
  const created = await call("POST", `/creer/${game}`, body);
  if (position) position.edited = false;
  showLinks(created);
}

setup.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(setup, { options }, async () => {
    const { start, general, opening } = answers();
    if (start !== "takeover") return create({ ...general, ...opening });
    const { host_key: _, ...known } = general;
    const sketch = await call("POST", `/creer/${game}/position`, { ...known, ...opening });
    if (openedWith !== JSON.stringify(opening)) {
      if (position?.edited && !confirm(STARTING_OVER)) return;
      position = editPosition(game, positionForm, sketch);
      openedWith = JSON.stringify(opening);
    }
    showStep(takeover);
  });
});

takeover.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(byId("takeover-actions"), { position }, async () => create({ ...answers().general, position: position.read() }));
});

byId("back").addEventListener("click", () => showStep(setup));
byId("maps")?.addEventListener("change", chooseMap);
setup.addEventListener("change", showWhatApplies);
// The browser cannot point at a field that is folded away.
setup.addEventListener("invalid", (event) => event.target.closest("details")?.setAttribute("open", ""), true);
byId("options").append(options.node);
useChart(given.chart);
showWhatApplies();
