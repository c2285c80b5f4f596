// The form of a position, beside a picture of it that follows each change.

import { call, on, toast } from "../nlgm.js";
import { button, clearFault, culprit, latestOnly, make, pointAt } from "./dom.js";
import { editor } from "./editors.js";
import { offer } from "./names.js";

const PAUSE = 250;
const holder = document.getElementById("position");
const verdict = document.getElementById("verdict");
const picture = document.getElementById("sketch");
const preview = latestOnly(async (game, form) => call("POST", `/apercu/${game}`, form.read()));
let timer;

/** Gives the editor. Its `edited` is true once the MJ has changed something: clear it before leaving the page. */
export function editPosition(game, fields, sketch) {
  show(sketch);
  verdict.replaceChildren();
  const form = editor(fields, sketch.data, { unset: "—" });
  holder.replaceChildren(form.node);
  holder.onchange = () => {
    form.edited = true;
    clearTimeout(timer);
    timer = setTimeout(() => check(game, form), PAUSE);
  };
  onbeforeunload = (event) => { if (form.edited) event.preventDefault(); };
  return form;
}

function show(sketch) {
  offer(sketch.names);
  const open = picture.querySelector("details")?.open;
  picture.innerHTML = sketch.html;
  picture.querySelector("details")?.toggleAttribute("open", Boolean(open));
  picture.classList.remove("stale");
}

async function check(game, form) {
  try {
    show(await preview(game, form));
    clearFault();
    verdict.replaceChildren(make("p", { className: "notice success" }, "Cette position est cohérente."));
  } catch (error) {
    const reach = () => { clearFault(); pointAt(culprit(error, { position: form }), error.message); };
    const way = (error.field || error.answer?.path?.length > 1) && button("Y aller", reach);
    picture.classList.add("stale");
    verdict.replaceChildren(make("p", { className: "notice warning" }, `${error.message} `, way));
  }
}

// Enter adds a name to a list: it must not send the whole form.
on("keydown", "#position input", (_, event) => event.key === "Enter" && event.preventDefault());

on("focusin", "#position .picks", (field) => {
  holder.querySelector(".picking")?.classList.remove("picking");
  field.classList.add("picking");
});

on("click", "#sketch [data-place]", ({ dataset: { place } }) => {
  const field = holder.querySelector(".picking");
  if (!field) toast("Cliquez d'abord dans la liste à remplir, puis sur la carte.");
  else if (field.dispatchEvent(new CustomEvent("pick", { detail: place, cancelable: true }))) {
    toast(`« ${place} » n'a pas sa place dans cette liste.`);
  }
});
