// A player's unsent words, kept in their own browser: one draft for each game, player and turn.

export class Drafts {
  /** False once the browser has refused to keep one. */
  kept = true;

  constructor(game, player) {
    this.key = `nlgm/${game}/${player}`;
  }

  /** `{title, text}` by turn. */
  all() {
    try {
      return JSON.parse(localStorage.getItem(this.key)) ?? {};
    } catch {
      return {};
    }
  }

  /** With no draft, forgets that turn's. */
  set(turn, draft) {
    this.#write({ ...this.all(), [turn]: draft });
  }

  clear() {
    this.#write({});
  }

  #write(drafts) {
    try {
      localStorage.setItem(this.key, JSON.stringify(drafts));
      this.kept = true;
    } catch {
      this.kept = false;
    }
  }
}
