// A list of names: typed, pasted with commas, or picked on the map.

import { toast } from "../nlgm.js";
import { button, changed, fault, make } from "./dom.js";
import { isStranger, keysAt, labelOf, meanings, subject, suggesting } from "./names.js";

const CHOICES_SHOWN = 8;

/** `rivals` are the other lists of the same table, which lose a name that is `sole`. */
export function chips(field, value, { rivals = new Set() }) {
  const [{ among, sole, title }] = field.parts;
  let keys = [...(value ?? [])];
  const label = (key) => labelOf(among, key);
  const list = make("ul");
  const input = suggesting(make("input", { type: "text", placeholder: "Ajouter…", ariaLabel: `${field.title} : ajouter`, spellcheck: false, enterKeyHint: "enter" }), among);
  const question = make("div", { className: "row", role: "status" });
  const clear = button("Vider", () => { keep(() => false); input.focus(); }, { className: "quiet", ariaLabel: `${field.title} : vider` });
  const box = make("div", { className: "box", onclick: (event) => event.target === box && input.focus() }, list, input, clear);
  const node = make("div", { className: among ? "chips picks" : "chips", role: "group", ariaLabel: field.title || title }, box, question);

  function draw() {
    const chip = (key, index) => {
      const remove = () => { keep((_, other) => other !== index); input.focus(); };
      const className = isStranger(among, key) ? "stranger" : "";
      return make("li", { className }, label(key), button("×", remove, { className: "", ariaLabel: `Retirer ${label(key)}` }));
    };
    list.replaceChildren(...keys.map(chip));
    clear.hidden = keys.length < 2;
  }

  /** Gives whether anything was taken out. */
  function keep(test) {
    const before = keys.length;
    keys = keys.filter(test);
    if (keys.length === before) return false;
    draw();
    changed(node);
    return true;
  }

  function add(key) {
    const elsewhere = (other) => subject(label(other)) !== subject(label(key));
    for (const other of sole ? rivals : []) {
      if (other(elsewhere) && other !== keep) toast(`« ${label(key)} » a quitté la ligne où il figurait.`);
    }
    keys.push(key);
    draw();
    changed(node);
  }

  function ask(options, then) {
    const answer = (key) => button(label(key), () => { question.replaceChildren(); add(key); then?.(); input.focus(); });
    question.replaceChildren("Précisez :", ...options.slice(0, CHOICES_SHOWN).map(answer));
  }

  /** Stops at a name that may mean several things: it stays typed, with all that follows, until one is chosen. */
  function take(typed = input.value) {
    const names = meanings(among, typed.trim()).length ? [typed] : typed.split(/[,;\t\n]/);
    const waiting = names.map((name) => name.trim()).filter(Boolean);
    question.replaceChildren();
    while (waiting.length) {
      const options = meanings(among, waiting[0], true);
      if (options.length > 1) {
        ask(options, () => take(waiting.slice(1).join(", ")));
        break;
      }
      add(options[0] ?? waiting[0]);
      waiting.shift();
    }
    input.value = waiting.join(", ");
  }

  const isAsking = () => question.hasChildNodes();
  input.addEventListener("change", () => isAsking() || take());
  input.addEventListener("keydown", (event) => event.key === "Enter" && take());
  input.addEventListener("input", (event) => {
    question.replaceChildren();
    if (event.inputType === "insertReplacementText" || !event.inputType) take();
  });
  input.addEventListener("paste", (event) => {
    const pasted = event.clipboardData.getData("text");
    if (input.value || !/[,;\t\n]/.test(pasted)) return;
    event.preventDefault();
    take(pasted);
  });
  node.addEventListener("pick", (event) => {
    const options = keysAt(among, event.detail);
    if (!options.length) return;
    event.preventDefault();
    if (keep((key) => !options.includes(key))) return;
    if (options.length > 1) ask(options);
    else add(options[0]);
  });

  function read() {
    if (input.value.trim()) throw fault(`« ${input.value} » n'est pas encore ajouté : choisissez parmi les noms proposés.`, node);
    return keys;
  }

  rivals.add(keep);
  draw();
  return { node, read, find: () => node, removed: () => rivals.delete(keep) };
}
