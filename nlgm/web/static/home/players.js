// Who plays what in a new game.

import { fault, make } from "./dom.js";
import { lines } from "./editors.js";
import { fold } from "./names.js";

const LINES_WITHOUT_SEATS = 4;

/** One line a seat. With no `seats`, players name their own. `known` are [name, seat] pairs typed for another map. */
export function playersEditor(seatWord, seats, known = []) {
  const title = seatWord[0].toUpperCase() + seatWord.slice(1);
  const kept = known.map(([name, seat]) => [name, !seats.length || seats.includes(seat) ? seat : ""]);
  const free = seats.length ? seats.filter((seat) => !kept.some(([, taken]) => taken === seat)) : Array(LINES_WITHOUT_SEATS).fill("");
  const blanks = free.slice(0, Math.max(0, (seats.length || free.length) - kept.length)).map((seat) => ["", seat]);
  const { node, rows, add } = lines("Joueurs", [...kept, ...blanks], line, "Ajouter un joueur");

  function line([player, chosen] = ["", ""]) {
    const name = make("input", { type: "text", value: player, maxLength: 100, spellcheck: false, onpaste: spread });
    const options = ["", ...seats].map((value) => make("option", { value }, value || "Peu importe"));
    const seat = seats.length ? make("select", {}, ...options) : make("input", { type: "text", maxLength: 100 });
    seat.value = chosen;
    const labels = [["Pseudo", name], [title, seat]].map(([text, control]) => make("label", {}, make("span", {}, text), control));
    return { node: make("div", { className: "keyed" }, ...labels), player: name, seat };
  }

  /** A pasted list fills this line and the empty ones after it. A tab or " : " comes before a seat. */
  function spread(event) {
    const pasted = event.clipboardData.getData("text").split(/[\r\n]+/).filter((text) => text.trim());
    if (pasted.length < 2) return;
    event.preventDefault();
    const from = rows.findIndex((row) => row.player === event.target);
    const empty = rows.filter((row, index) => index === from || (index > from && !row.player.value));
    for (const text of pasted) {
      const [, name, wish] = /^(.*?)(?:(?:\t|\s*:\s)(.*))?$/s.exec(text.trim());
      const { player, seat } = empty.shift() ?? add();
      player.value = name.trim();
      if (wish?.trim()) choose(seat, wish.trim());
    }
  }

  /** The game judges a wish that is no seat's name: it may be a colour. */
  function choose(control, wish) {
    const seat = seats.find((one) => fold(one) === fold(wish));
    if (seats.length && !seat) control.append(make("option", { value: wish }, wish));
    control.value = seat ?? wish;
  }

  const typed = () => rows.filter((row) => row.player.value.trim());
  const entries = () => typed().map(({ player, seat }) => [player.value.trim(), seat.value.trim()]);

  function read() {
    const seen = new Set();
    for (const { player } of typed()) {
      if (seen.has(fold(player.value))) throw fault(`« ${player.value.trim()} » figure deux fois parmi les joueurs.`, player);
      seen.add(fold(player.value));
    }
    if (!seen.size) throw fault("Écrivez le pseudo de chaque joueur.", rows[0]?.player ?? node);
    return Object.fromEntries(entries());
  }

  return { node, read, entries };
}
