// How long is left before the deadline.

const WORDS = new Intl.RelativeTimeFormat("fr");
const UNITS = [["day", 2880, 1440], ["hour", 120, 60], ["minute", 0, 1]];

export function countDown() {
  for (const badge of document.querySelectorAll("[data-countdown]")) {
    const minutes = (new Date(badge.dateTime) - Date.now()) / 60_000;
    const [unit, , size] = UNITS.find(([, from]) => minutes > from) ?? [];
    badge.textContent = unit ? WORDS.format(Math.floor(minutes / size) || 1, unit) : "dépassée";
    badge.className = `badge ${unit === "day" ? "success" : unit ? "warning" : "error"}`;
    badge.hidden = false;
  }
}

countDown();
setInterval(countDown, 20_000);
