// What the page's address asks for.

import { stage } from "./elements.js";
import { tell } from "./news.js";
import { note, recall } from "./notes.js";

const PARAMETERS = ["language", "theme", "speed"];
/** A saved game has settled these. */
const FOR_A_NEW_GAME = ["seed", "dice"];

const query = new URLSearchParams(location.search);
const resumes = recall("sessionStorage", "resume") === "yes";
note("sessionStorage", "resume", "");

/** A room's code, a class's number, or the link of a room on another server. */
function namesARoom() {
  return /^#(join=|([0-9a-z-]{12,}|(\d(-|%20)?){6,9})\W*$)/i.test(location.hash);
}

export function flags() {
  const ways = namesARoom() ? [`--join=${location.href}`] : resumes ? ["--resume"] : [];
  const names = [...PARAMETERS, ...(ways.length ? [] : FOR_A_NEW_GAME)].filter((it) => query.get(it));
  const json = logTargets().includes("json") ? ["--json"] : [];
  return [...names.map((name) => `--${name}=${query.get(name)}`), ...json, ...ways];
}

/** The end of the address as the game has set it: a room's, or nothing. */
let fragment = location.hash;

/** Each entry of the history has an address of its own, which may be out of date. */
export function restoreAddress() {
  history.replaceState(history.state, "", location.pathname + location.search + fragment);
}

/** So that a reload goes back to the room. @param {string | null} link */
export function keepRoom(link) {
  if (!link && !namesARoom()) return;
  fragment = link?.slice(link.indexOf("#")) ?? "";
  restoreAddress();
}

export function stageSize() {
  return Uint32Array.of(stage.clientWidth, stage.clientHeight);
}

export function logTargets() {
  return query.get("log")?.split(",").filter(Boolean) ?? [];
}

export function siteAddress() {
  return location.origin + location.pathname.replace(/index\.html$/, "");
}

/** The link then leaves the address, or each reload would choose its board again. */
function openLink() {
  if (!/^#(board|lesson)=/.test(location.hash)) return;
  tell({ kind: "link", address: location.hash });
  fragment = "";
  restoreAddress();
}

/** Not before the game has started, so that a load which fails can be tried again. */
export function followLinks() {
  fragment = location.hash;
  openLink();
  // A link makes an entry with no state. Those of `back.js` have one.
  addEventListener("popstate", ({ state }) => {
    if (state !== null) return;
    fragment = location.hash;
    if (namesARoom()) tell({ kind: "link", address: location.href });
    else openLink();
  });
}
