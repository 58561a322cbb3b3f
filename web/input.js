// The engine listens to its canvas alone, while the focus is on the elements of `mirror.js`.

import { canvas, controls, splash, stage } from "./elements.js";
import { tell } from "./news.js";

const LEAVES_A_FIELD = ["Tab", "Enter", "Escape", "ArrowUp", "ArrowDown"];
const NOT_FOR_THE_BROWSER = [...LEAVES_A_FIELD, " ", "ArrowLeft", "ArrowRight"];
/** Milliseconds. A pad tells a page nothing until it is asked. */
const BETWEEN_LOOKS_AT_PADS = 40;

/**
 * The game would take a frame over it, and quick letters would land in the old field.
 * @param {HTMLInputElement} field
 * @param {KeyboardEvent} key
 */
function goToNextField(field, key) {
  if (key.key !== "Tab" && key.key !== "Enter") return false;
  const fields = [...controls.querySelectorAll("input")];
  const next = fields[fields.indexOf(field) + (key.shiftKey ? -1 : 1)];
  next?.focus();
  next?.select();
  return next !== undefined;
}

/** @param {KeyboardEvent} key */
function passOnKey(key) {
  if (!splash.hidden || key.isComposing || key.key === "F11") return;
  const field = key.type === "keydown" && key.target instanceof HTMLInputElement ? key.target : null;
  if (field && !LEAVES_A_FIELD.includes(key.key)) return;
  const isChord = key.ctrlKey || key.metaKey || key.altKey;
  if (isChord ? /^[zy]$/i.test(key.key) : NOT_FOR_THE_BROWSER.includes(key.key)) key.preventDefault();
  if (field && goToNextField(field, key)) return;
  const { code, location, repeat, shiftKey, ctrlKey, altKey, metaKey } = key;
  const copy = { key: key.key, code, location, repeat, shiftKey, ctrlKey, altKey, metaKey };
  canvas.dispatchEvent(new KeyboardEvent(key.type, copy));
}

addEventListener("keydown", passOnKey);
addEventListener("keyup", passOnKey);

// The engine calls this at each press.
canvas.focus = () => {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
};
canvas.addEventListener("mousedown", (event) => event.preventDefault());

export function passOnFocus() {
  canvas.removeAttribute("tabindex");
  canvas.dispatchEvent(new FocusEvent(document.hasFocus() ? "focus" : "blur"));
}

addEventListener("focus", passOnFocus);
addEventListener("blur", passOnFocus);

// A finger on a button's element is a finger on the canvas. Only a screen reader clicks it.
controls.addEventListener("pointerdown", (press) => {
  if (!(press.target instanceof HTMLButtonElement) || !["touch", "pen"].includes(press.pointerType)) return;
  canvas.setPointerCapture(press.pointerId);
  const { pointerId, pointerType, clientX, clientY, button, buttons, pressure } = press;
  const copy = { pointerId, pointerType, clientX, clientY, button, buttons, pressure };
  canvas.dispatchEvent(new PointerEvent("pointerdown", copy));
});

for (const type of ["touchstart", "contextmenu", "gesturestart"]) {
  const prevent = (/** @type {Event} */ event) =>
    event.target instanceof HTMLInputElement || event.preventDefault();
  stage.addEventListener(type, prevent, { passive: false });
}

// Where a keyboard shrinks the page, the game would lay itself out again and drop the field.
let widthWhenHeld = 0;
controls.addEventListener("focusin", ({ target }) => {
  if (!(target instanceof HTMLInputElement && matchMedia("(pointer: coarse)").matches)) return;
  widthWhenHeld = innerWidth;
  stage.style.height = `${stage.getBoundingClientRect().height}px`;
});
controls.addEventListener("focusout", ({ relatedTarget }) => {
  if (!(relatedTarget instanceof HTMLInputElement)) stage.style.height = "";
});
addEventListener("resize", () => {
  if (innerWidth !== widthWhenHeld) stage.style.height = "";
});

addEventListener(
  "gamepadconnected",
  () => {
    let last = "";
    setInterval(() => {
      const pads = navigator
        .getGamepads()
        .map((pad) => [pad?.buttons.map((it) => it.pressed), pad?.axes.map((it) => it.toFixed(1))]);
      if (String(pads) !== last) tell({ kind: "gamepad" });
      last = String(pads);
    }, BETWEEN_LOOKS_AT_PADS);
  },
  { once: true },
);
