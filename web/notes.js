// What the page remembers for itself. Storage may be forbidden, and then it does without.

const PREFIX = "snakes-and-ladders:";

/** @typedef {"localStorage" | "sessionStorage"} Place */

/** @type {(place: Place, name: string) => string | null} */
export function recall(place, name) {
  try {
    return window[place].getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @type {(place: Place, name: string, value: string) => void} */
export function note(place, name, value) {
  try {
    window[place].setItem(PREFIX + name, value);
  } catch {
    // The game gives the one warning.
  }
}
