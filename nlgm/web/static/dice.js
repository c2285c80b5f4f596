// Rolls a past turn's dice again in the visitor's browser, from the published secret.

import { attempt, on } from "./nlgm.js";

const NO_CRYPTO = "Votre navigateur ne fait ce calcul que sur un site en « https ». Suivez la méthode ci-dessous.";
const bytes = (text) => new TextEncoder().encode(text);
const hex = (buffer) => Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");
const commitmentOf = async (secret) => hex(await crypto.subtle.digest("SHA-256", bytes(secret)));

async function face({ secret, purpose, draw, sides }, die) {
  const key = await crypto.subtle.importKey("raw", bytes(secret), { name: "HMAC", hash: "SHA-256" }, false, ["sign"]);
  const digest = await crypto.subtle.sign("HMAC", key, bytes(`${purpose}|${draw}|${die}`));
  return String((BigInt(`0x${hex(digest)}`) % BigInt(sides)) + 1n);
}

async function isTrue(roll) {
  const shown = Array.from(roll.querySelectorAll(".die"), (die) => die.textContent);
  const again = await Promise.all(shown.map((_, index) => face(roll.dataset, index + 1)));
  const same = again.join() === shown.join();
  const told = { className: same ? "good" : "bad", textContent: same ? "✓ conforme" : `✗ donne ${again.join(", ")}` };
  Object.assign(roll.querySelector("[data-checked]"), told);
  return same;
}

async function verdict(form) {
  const { secret, commitment, hiddenSecret, hiddenCommitment } = form.dataset;
  const rolls = await Promise.all(Array.from(document.querySelectorAll("[data-purpose]"), isTrue));
  const seals = hiddenSecret ? [[secret, commitment], [hiddenSecret, hiddenCommitment]] : [[secret, commitment]];
  const pasted = form.elements.announced.value.replace(/\s/g, "").toLowerCase();
  if (rolls.includes(false)) return ["error", "Un jet ne correspond pas au secret : signalez-le au MJ."];
  for (const [sealed, seal] of seals) {
    if ((await commitmentOf(sealed)) !== seal) return ["error", "Le secret ne correspond pas à son empreinte."];
  }
  const redone = "Votre navigateur a refait chaque jet et trouve les mêmes résultats.";
  if (!pasted) return ["success", `${redone} Pour une preuve complète, collez l'empreinte annoncée avant le tour.`];
  if (pasted.includes(commitment)) return ["success", `${redone} L'empreinte est bien celle qui était annoncée.`];
  if (hiddenSecret && pasted.includes(hiddenCommitment)) return ["success", `${redone} C'est bien l'empreinte des jets secrets.`];
  return ["error", "Ce n'est pas l'empreinte de ces dés. Vérifiez qu'elle est entière, de ce tour, et qu'aucun erratum ne l'a changée."];
}

on("submit", "#verification", (form, event) => {
  event.preventDefault();
  attempt(form, async () => {
    if (!isSecureContext) throw new Error(NO_CRYPTO);
    const [kind, message] = await verdict(form);
    Object.assign(form.querySelector("[role=status]"), { className: `notice ${kind}`, textContent: message });
  });
});
