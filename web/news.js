// What the page has to tell the game. `src/page/news.rs` reads it.

/**
 * @typedef {{ kind: "pressed" | "focused", id: string }
 *   | { kind: "typed", id: string, text: string }
 *   | { kind: "dropped", path: string }
 *   | { kind: "pasted", text: string }
 *   | { kind: "link", address: string }
 *   | { kind: "fullscreen", is_on: boolean }
 *   | { kind: "music-runs-low", piece: number }
 *   | { kind: "not-stored" | "gamepad" }} News
 */

/** @type {string[]} */
const early = [];
/** @type {(json: string) => void} */
let hear = (json) => void early.push(json);

/** @param {News} news */
export function tell(news) {
  hear(JSON.stringify(news));
}

/** @param {(json: string) => void} listener */
export function listen(listener) {
  hear = listener;
  for (const json of early.splice(0)) hear(json);
}
