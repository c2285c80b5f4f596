// What this browser keeps of the games that it created: their names for good, and their links for one tab.

const STORED = "nlgm.games";

export const myGames = () => JSON.parse(localStorage.getItem(STORED) ?? "[]");

export const forget = (id) => localStorage.setItem(STORED, JSON.stringify(myGames().filter((game) => game.id !== id)));

export function remember({ id, name }) {
  forget(id);
  localStorage.setItem(STORED, JSON.stringify([{ id, name, at: Date.now() }, ...myGames()]));
}

export const linksOf = (id) => sessionStorage.getItem(`nlgm.links.${id}`);

export function showLinks(created) {
  remember(created);
  sessionStorage.setItem(`nlgm.links.${created.id}`, created.html);
  location.assign(`/parties/${created.id}/liens`);
}
