// The names that a position's form offers (towns, players, spells), and what a typed one means.

import { make } from "./dom.js";

const kinds = new Map();

export const fold = (text) =>
  text.toLowerCase().replace("œ", "oe").normalize("NFKD").replace(/[^\p{L}\p{N}]/gu, "") || text;

/** "Brest (flotte)" is about Brest. */
export const subject = (label) => fold(label.replace(/ \([^(]*\)$/, ""));

const namesOf = (kind) => kinds.get(kind) ?? new Map();

/** `names` gives, for each kind, the keys and their labels. */
export function offer(names) {
  for (const [kind, labels] of Object.entries(names)) {
    const entries = Object.entries(labels);
    if (JSON.stringify(entries) === JSON.stringify([...namesOf(kind)])) continue;
    kinds.set(kind, new Map(entries));
    document.getElementById(`names-${kind}`)?.remove();
    const options = entries.map(([, value]) => make("option", { value }));
    document.body.append(make("datalist", { id: `names-${kind}` }, ...options));
  }
}

export const labelOf = (kind, key) => namesOf(kind).get(key) ?? key;

export const isStranger = (kind, key) => namesOf(kind).size > 0 && !namesOf(kind).has(key);

export function suggesting(input, kind) {
  if (kind) input.setAttribute("list", `names-${kind}`);
  return input;
}

/** The keys that these words may mean. With `loosely`, the start of a name will do. */
export function meanings(kind, words, loosely = false) {
  const typed = fold(words);
  const tests = [
    (key, label) => key === words || label === words,
    (key, label) => fold(label) === typed || subject(label) === typed,
    (key) => fold(key) === typed,
    (key, label) => loosely && fold(label).startsWith(typed),
  ];
  for (const test of tests) {
    const found = [...namesOf(kind)].filter(([key, label]) => test(key, label));
    if (found.length) return found.map(([key]) => key);
  }
  return [];
}

/** The keys that are about a place of the map. */
export const keysAt = (kind, place) =>
  [...namesOf(kind)].filter(([, label]) => label === place || subject(label) === fold(place)).map(([key]) => key);
