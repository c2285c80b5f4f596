// The links of a game that this tab has created.

import { on } from "../nlgm.js";
import { make } from "./dom.js";
import { linksOf } from "./mine.js";

const page = document.getElementById("links");
const links = linksOf(location.pathname.split("/")[2]);
if (links) page.innerHTML = links;
page.hidden = false;

on("click", "#save", ({ dataset }) => {
  const lines = [...page.querySelectorAll(".copy label")].map((label) => `${label.textContent.trim()}\r\n${label.control.value}`);
  const text = [page.querySelector(".eyebrow").textContent, ...lines].join("\r\n\r\n");
  make("a", { href: URL.createObjectURL(new Blob([`${text}\r\n`], { type: "text/plain;charset=utf-8" })), download: dataset.file }).click();
});
