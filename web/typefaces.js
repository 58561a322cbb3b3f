// Which of the site's typefaces has each letter. A page and its workers both ask.

import { typefaces } from "./build.js";

/** It outlasts versions of the site, since a font's file is named after its contents. */
const CACHE = "snakes-and-ladders:fonts";
/** Joiners, marks of direction and the like, which no font need have. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\p{Cc}/gu;
/** Near enough to a letter with its marks, a flag, or emoji that are joined into one. */
const LETTER = /\p{RI}{2}|.(?:\p{M}|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic})*/gu;

/** Chinese and Japanese write many of the same characters differently. @param {string} language */
function inOrderFor(language) {
  const isFirst = (/** @type {string} */ name) => language.startsWith("ja") && name.startsWith("MPLUS");
  return [...typefaces].sort((one, other) => rank(one) - rank(other));

  /** @param {(typeof typefaces)[number]} typeface */
  function rank({ name, file }) {
    return !file ? 0 : isFirst(name) ? 1 : 2;
  }
}

/** @type {(ranges: number[], character: string) => boolean} */
function has(ranges, character) {
  const code = character.codePointAt(0) ?? 0;
  for (let at = 0; at < ranges.length && ranges[at] <= code; at += 2) {
    if (code <= ranges[at + 1]) return true;
  }
  return false;
}

/** @type {(text: string, language: string) => string[]} */
export function typefacesFor(text, language) {
  const order = inOrderFor(language);
  const names = [...new Set(text.match(LETTER))].map((letter) => {
    const characters = [...letter.replace(INVISIBLE, "")];
    const best = order.find(({ ranges }) => characters.every((it) => has(ranges, it)));
    return best?.file ? best.name : "";
  });
  return [...new Set(names)].filter(Boolean);
}

/** @type {(name: string, language: string) => number} */
export function typefaceRank(name, language) {
  return inOrderFor(language).findIndex((it) => it.name === name);
}

/** @param {string} name */
function addressOf(name) {
  return new URL(`../fonts/${typefaces.find((it) => it.name === name)?.file}`, import.meta.url);
}

/** For playing offline. @type {(name: string, file: ArrayBuffer) => Uint8Array} */
function keep(name, file) {
  const copy = new Response(file);
  // Even to name the caches throws where storage is forbidden.
  Promise.resolve()
    .then(() => caches.open(CACHE))
    .then((cache) => cache.put(addressOf(name), copy))
    .catch(() => {});
  return new Uint8Array(file);
}

/** @type {(name: string, take: (file?: Uint8Array) => void) => Promise<void>} */
export async function fetchTypeface(name, take) {
  const fetching = fetch(addressOf(name)).then((it) => (it.ok ? it.arrayBuffer() : undefined));
  const file = await fetching.catch(() => undefined);
  take(file && keep(name, file));
}

/** An installed game should have all of its languages offline. */
export function fetchOurOwn() {
  for (const { name } of typefaces.filter((it) => it.isOurs && it.file)) fetchTypeface(name, () => {});
}

/** Only a worker may wait like this. @param {string} name */
export function readTypeface(name) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", addressOf(name), false);
    request.responseType = "arraybuffer";
    request.send();
    return request.status === 200 ? keep(name, request.response) : undefined;
  } catch {
    return undefined;
  }
}
