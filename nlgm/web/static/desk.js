// The MJ's desk: taking threads in, and showing new links.

import { attempt, call, complain, on, refresh, toast } from "./nlgm.js";

const UNREAD_AS_HTML = ["unknown_theme", "login_page", "no_posts", "too_large"];
const NAMED = 12;
const WATCH_MS = 20_000;
const byId = (id) => document.getElementById(id);
const deliveries = () => document.querySelector(".deliveries");
const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });

// Threads

/** The last paste into each box. */
const pasted = {};

/** The clipboard's HTML, which stands for a box for as long as the box holds just that paste. */
function htmlIn(id) {
  const squeezed = (text) => text.replace(/\s+/g, "");
  return pasted[id] && squeezed(byId(id).value) === squeezed(pasted[id].text) ? pasted[id].html : "";
}

on("paste", "#thread, #private-text", (box, { clipboardData }) => {
  const [html, text] = [clipboardData.getData("text/html"), clipboardData.getData("text/plain")];
  pasted[box.id] = { html, text };
  if (box.id === "thread" && !text && clipboardData.files.length) sendFiles(box.form, [...clipboardData.files]);
});

on("input", "#thread", () => (byId("formatted").hidden = !htmlIn("thread")));
// Before the form is read, which it is once the event has reached the document.
addEventListener("submit", ({ target }) => {
  if (target.matches("[data-private]")) target.elements.html.value = htmlIn("private-text");
}, { capture: true });

function destination(form) {
  return { turn: Number(form.dataset.turn), ...(form.elements.private?.checked && { channel: "private" }) };
}

on("submit", "#thread-form", (form, event) => {
  event.preventDefault();
  const send = (thread) => call("POST", `${form.dataset.game}/posts?as=mj`, { thread, ...destination(form) });
  const asText = () => send(form.elements.thread.value);
  const orAsText = (error) => (UNREAD_AS_HTML.includes(error.code) ? asText() : Promise.reject(error));
  attempt(form, async () => {
    deliveries().hidden = true;
    const { posts } = await (htmlIn("thread") ? send(htmlIn("thread")).catch(orAsText) : asText());
    byId("thread").value = "";
    byId("formatted").hidden = true;
    await showDeliveries(posts);
  });
});

/** One refused file does not stop the others. */
function sendFiles(form, files) {
  attempt(form, async () => {
    const [posts, refusals] = [[], []];
    for (const file of files.toSorted((a, b) => a.name.localeCompare(b.name, "fr", { numeric: true }))) {
      const query = new URLSearchParams({ as: "mj", name: file.name, ...destination(form) });
      await call("POST", `${form.dataset.game}/files?${query}`, file).then(
        (answer) => posts.push(...answer.posts),
        ({ message }) => refusals.push(message.includes(file.name) ? message : `${file.name} : ${message}`),
      );
    }
    await showDeliveries(posts);
    complain(byId("thread-form"), refusals.join(" "));
  });
}

on("change", "#thread-form [type=file]", (field) => {
  sendFiles(field.form, [...field.files]);
  field.value = "";
});

for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    const form = byId("thread-form");
    if (!form || !event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    form.classList.toggle("dropping", type === "dragover");
    if (type === "drop") sendFiles(form, [...event.dataTransfer.files]);
  });
}

/** Says what became of each post: the authors, under each thing that the service answered. */
async function showDeliveries(posts) {
  const authors = new Map();
  for (const { message, author } of posts) authors.set(message, [...(authors.get(message) ?? []), author || "un inconnu"]);
  const list = element("ul");
  for (const [message, all] of authors) {
    const names = [...new Set(all)];
    const who = names.slice(0, NAMED).join(", ") + (names.length > NAMED ? "…" : "");
    list.append(element("li", `${who} — ${message}`));
  }
  const box = deliveries();
  box.replaceChildren(element("strong", posts.length > 1 ? `${posts.length} messages trouvés` : "1 message trouvé"), list);
  box.hidden = !posts.length;
  await refresh();
}

on("answered", "form[data-private]", async (form, event) => {
  event.preventDefault();
  form.reset();
  byId("player-private").focus();
  await showDeliveries([event.detail]);
});

// What was pasted but not read would be missing from the turn.
addEventListener("beforeunload", (event) => {
  if (["thread", "private-text"].some((id) => byId(id)?.value.trim())) event.preventDefault();
});

// Players and scrapers send posts while the desk is open. The page waits to be asked, so nothing moves under a click.

async function watch() {
  const news = byId("news");
  if (document.hidden || !news) return;
  const now = await call("GET", news.dataset.address).catch(() => news.dataset.arrivals);
  news.hidden = now === news.dataset.arrivals;
}

setInterval(watch, WATCH_MS);
document.addEventListener("visibilitychange", watch);
on("click", "#news button", () => refresh().catch((error) => toast(error.message)));

// Deciding

// A decision may be recorded and its order still refused by the rules: that must not pass for a success.
on("answered", "form[data-done]", async (form, event) => {
  const refused = byId("settle") && event.detail.rejected?.find(({ id }) => !byId(`matter-${id}`));
  if (!refused) return;
  event.preventDefault();
  form.reset();
  await refresh();
  byId(`matter-${refused.id}`)?.focus();
  toast("C'est noté, mais les règles refusent un ordre : il ne sera pas joué.");
});

// An example of what may be said goes into the form that enters it, for the MJ to adapt.
on("click", ".example", (button) => {
  byId("enter").open = true;
  byId("player-enter").value = button.dataset.author;
  byId("text-enter").value = button.textContent;
  byId("text-enter").focus();
});

// An alias is what a choice says of a word: dismissing the line keeps none.
on("click", "button[name=dismiss]", ({ form }) => {
  if (form.elements.keep_alias) form.elements.keep_alias.checked = false;
});

// Settings and ready messages

on("change", "#has-rhythm", (box) => (byId("rhythm").disabled = !box.checked));

// With a dozen messages to send, it helps to see which are done.
on("click", "[data-copy]", (button) => button.classList.add("copied"));

// Links

on("answered", "form[data-issues]", (form, { detail }) => {
  const label = form.dataset.issues;
  const links = Object.entries(detail.links?.players ?? {}).map(([name, link]) => [`${label} : ${name}`, link]);
  const box = byId("issued");
  for (const [name, link] of links.length ? links : [[label, detail.link ?? detail.token]]) {
    const copy = box.querySelector("template").content.firstElementChild.cloneNode(true);
    copy.querySelector("span").textContent = name;
    copy.querySelector("input").defaultValue = link;
    copy.querySelector("button").ariaLabel = `Copier : ${name}`;
    box.querySelector(":scope > div").append(copy);
  }
  box.hidden = false;
  box.focus();
});
