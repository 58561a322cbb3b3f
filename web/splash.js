// What is seen before the game, and in place of a game that cannot go on.

import { messages } from "./build.js";
import { find, splash, stage } from "./elements.js";
import { recall } from "./notes.js";

/** Milliseconds. Each step repaints the page. */
const BETWEEN_STEPS = 400;

const bar = find("#splash progress", HTMLProgressElement);
const message = find("#splash p", HTMLElement);
const again = find("#splash button", HTMLButtonElement);

/** @param {string} id */
function words(id) {
  const asked = new URLSearchParams(location.search).get("language");
  const locales = [asked, recall("localStorage", "language"), ...navigator.languages];
  const tags = locales.map((locale) => locale?.toLowerCase().split(/[-_]/)[0] ?? "");
  splash.lang = tags.find((tag) => Object.hasOwn(messages, tag)) ?? "en";
  splash.dir = messages[splash.lang]["language-direction"];
  return messages[splash.lang][id];
}

bar.setAttribute("aria-label", words("page-loading"));
again.addEventListener("click", () => location.reload());

let lastStep = performance.now();

/** @param {number} share */
export function showProgress(share) {
  if (performance.now() < lastStep + BETWEEN_STEPS) return;
  lastStep = performance.now();
  bar.value = Math.max(bar.value, share);
}

export function showGame() {
  splash.hidden = !splash.classList.contains("failed");
}

/** @param {string} id */
function showFailure(id) {
  splash.hidden = false;
  splash.classList.add("failed");
  stage.inert = true;
  message.textContent = words(id);
  again.textContent = words("page-again");
  again.hidden = false;
  again.focus();
}

export function showNoGraphics() {
  showFailure("page-needs-webgl");
}

/** @param {unknown} cause */
export function showNotLoaded(cause) {
  console.error(cause);
  if (again.hidden) showFailure("page-not-loaded");
}

export function showStopped() {
  showFailure("page-stopped");
}
