// Copying and pasting. A page that is not served over HTTPS has no clipboard, and asks the player.

import { tell } from "./news.js";

/** @type {(text: string, take: (isCopied: boolean) => void) => Promise<void>} */
export async function copyText(text, take) {
  const copying = navigator.clipboard?.writeText(text) ?? Promise.reject();
  take(
    await copying.then(
      () => true,
      () => prompt(document.title, text) !== null,
    ),
  );
}

/** @type {(take: (text?: string) => void) => Promise<void>} */
export async function pasteText(take) {
  const pasting = navigator.clipboard?.readText?.() ?? Promise.reject();
  take(await pasting.catch(askForPaste));
}

/**
 * A box to paste into. `prompt` would run a spreadsheet's rows together.
 * @returns {Promise<string | undefined>}
 */
function askForPaste() {
  const dialog = document.createElement("dialog");
  const box = Object.assign(document.createElement("textarea"), { rows: 5, placeholder: "Ctrl+V  ⌘V" });
  box.ariaLabel = document.activeElement?.ariaLabel ?? document.title;
  box.addEventListener("input", () => dialog.close());
  dialog.addEventListener("pointerdown", ({ target }) => target === dialog && dialog.close());
  // These keys are not the game's.
  dialog.addEventListener("keydown", (key) => key.stopPropagation());
  dialog.append(box);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(box.value || undefined);
    }),
  );
}

addEventListener("paste", ({ target, clipboardData }) => {
  if (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) return;
  tell({ kind: "pasted", text: clipboardData?.getData("text/plain") ?? "" });
});
