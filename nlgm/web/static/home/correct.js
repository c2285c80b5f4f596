// The MJ corrects a stored game's position.

import { call } from "../nlgm.js";
import { submit } from "./dom.js";
import { editPosition } from "./position.js";

const form = document.getElementById("correction");
const { id, game, turn, mark, positionForm, sketch } = JSON.parse(form.dataset.script);
const position = editPosition(game, positionForm, sketch);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  submit(document.getElementById("correction-actions"), { position }, async () => {
    await call("POST", `/parties/${id}/position`, { position: position.read(), reason: form.elements.reason.value, turn, mark });
    position.edited = false;
    location.assign(`/parties/${id}/mj`);
  });
});
