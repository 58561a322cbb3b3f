// Copying and pasting. A page that is not served over HTTPS has no clipboard, and asks the player.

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
  take(await pasting.catch(() => prompt(document.title) ?? undefined));
}
