// A real element for each control, label and dialog. `src/page/mirror.rs` describes them.

import { controls } from "./elements.js";
import { tell } from "./news.js";

/**
 * @typedef {object} Part
 * @property {string} id
 * @property {"button" | "textbox" | "text" | "status" | "dialog" | "group"} role
 * @property {string} name
 * @property {string | null} text
 * @property {boolean | null} is_chosen
 * @property {boolean} has_focus
 * @property {number[]} area
 * @property {Part[]} children
 */

/** The size of a field's letters, beside its height. */
const LETTER_SIZE = 22 / 48;

/** Each element, and the part that it stands for. @type {Map<HTMLElement, Part>} */
let parts = new Map();
/** The one that the game has given its focus. @type {HTMLElement | undefined} */
let focused;
let isFollowingTheGame = false;
let isComposing = false;
let usesTouch = false;

/** @param {Part} part */
function create({ role }) {
  const tag = role === "button" ? "button" : role === "textbox" ? "input" : role === "text" ? "p" : "div";
  const element = document.createElement(tag);
  const id = () => parts.get(element)?.id ?? "";
  if (tag === "div") element.setAttribute("role", role);
  if (role === "dialog") element.setAttribute("aria-modal", "true");
  if (role === "status") element.setAttribute("aria-live", "polite");
  if (role === "button") element.addEventListener("click", () => tell({ kind: "pressed", id: id() }));
  element.addEventListener("focus", () => isFollowingTheGame || tell({ kind: "focused", id: id() }));
  if (element instanceof HTMLInputElement) {
    Object.assign(element, { type: "text", autocomplete: "off", spellcheck: false, enterKeyHint: "done" });
    element.setAttribute("autocorrect", "off");
    const typed = () => tell({ kind: "typed", id: id(), text: element.value });
    element.addEventListener("input", typed);
    element.addEventListener("compositionstart", () => {
      isComposing = true;
    });
    element.addEventListener("compositionend", () => {
      isComposing = false;
      typed();
    });
  }
  return element;
}

/** A reader may speak again at any change. @type {(element: Element, name: string, value: string | null) => void} */
function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @type {(element: HTMLElement, part: Part, corner: number[]) => void} */
function update(element, { role, name, text, is_chosen, area }, corner) {
  const [left, top, width, height] = [area[0] - corner[0], area[1] - corner[1], area[2], area[3]].map(
    (pixels) => `${Math.max(pixels / devicePixelRatio, role === "status" ? 1 : -Infinity)}px`,
  );
  Object.assign(element.style, { left, top, width, height });
  setAttribute(element, "aria-pressed", is_chosen === null ? null : String(is_chosen));
  if (role === "textbox" || role === "dialog" || role === "group") setAttribute(element, "aria-label", name);
  else if (element.textContent !== name) element.textContent = name;
  if (element instanceof HTMLInputElement) {
    element.style.fontSize = `calc(${height} * ${LETTER_SIZE})`;
    const isBeingComposed = isComposing && element === document.activeElement;
    if (element.value !== text && !isBeingComposed) element.value = text ?? "";
  }
}

/** @type {(tree: Part[]) => Part[]} */
const flatten = (tree) => tree.flatMap((part) => [part, ...flatten(part.children)]);

/**
 * The elements that stay, by their parts' ids. When a phone is turned the game makes its controls
 * anew. The field that is being typed in, and what is round it, pass to the new ones of the same
 * names, so that the caret and the keyboard stay.
 * @param {Part[]} all
 */
function staying(all) {
  const elements = new Map([...parts].map(([element, part]) => [part.id, element]));
  const field = document.activeElement instanceof HTMLInputElement ? document.activeElement : null;
  for (const [element, old] of parts) {
    if (!element.contains(field) || all.some((it) => it.id === old.id)) continue;
    const heir = all.find((it) => it.role === old.role && it.name === old.name && !elements.has(it.id));
    if (heir) elements.set(heir.id, element);
  }
  return elements;
}

/**
 * An element that stays in its place is never moved, which would take its focus away.
 * @type {(parent: HTMLElement, tree: Part[], corner: number[], elements: Map<string, HTMLElement>) => void}
 */
function arrange(parent, tree, corner, elements) {
  const wanted = tree.map((part) => elements.get(part.id) ?? create(part));
  for (const child of [...parent.children]) {
    if (!wanted.some((it) => it === child)) child.remove();
  }
  tree.forEach((part, index) => {
    const element = wanted[index];
    parts.set(element, part);
    update(element, part, corner);
    if (parent.children[index] !== element) parent.insertBefore(element, parent.children[index] ?? null);
    if (part.role === "dialog" || part.role === "group") arrange(element, part.children, part.area, elements);
  });
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let later;

/**
 * It waits for the frame to end, which is long enough when it opens a dialog. A field cannot wait,
 * or a letter that was typed meanwhile would be lost.
 * @param {string} json
 */
export function mirror(json) {
  clearTimeout(later);
  if (document.activeElement instanceof HTMLInputElement) show(json);
  else later = setTimeout(show, 0, json);
}

/** @param {string} json */
function show(json) {
  const [tree, active] = [JSON.parse(json), document.activeElement];
  const elements = staying(flatten(tree));
  parts = new Map();
  arrange(controls, tree, [0, 0], elements);
  // A field that has gone into another group has lost the focus, but not its caret.
  if (active instanceof HTMLInputElement) active.focus({ preventScroll: true });
  followFocus([...parts].find(([, part]) => part.has_focus)?.[0]);
}

/** @param {HTMLElement | undefined} wanted */
function followFocus(wanted) {
  const hasMoved = wanted !== focused;
  focused = wanted;
  if (!wanted || wanted === document.activeElement) return;
  const isField = wanted instanceof HTMLInputElement;
  // Only a finger on the field itself should raise the keyboard.
  if (isField ? !hasMoved || usesTouch : !hasMoved && document.activeElement !== document.body) return;
  isFollowingTheGame = true;
  wanted.focus({ preventScroll: true });
  if (isField) wanted.select();
  isFollowingTheGame = false;
}

addEventListener(
  "pointerdown",
  (event) => {
    usesTouch = event.pointerType === "touch";
  },
  true,
);
addEventListener(
  "keydown",
  () => {
    usesTouch = false;
  },
  true,
);
