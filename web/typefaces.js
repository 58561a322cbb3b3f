// Which of the site's typefaces has each letter. A page and its workers both ask.

import { typefaces } from "./build.js";

/** It outlasts versions of the site, since a font's file is named after its contents. */
const CACHE = "snakes-and-ladders:fonts";
/** Joiners, marks of direction and the like, which no font need have. */
const INVISIBLE = /\p{Default_Ignorable_Code_Point}|\p{Cc}/gu;
/** Near enough to a letter with its marks, an Indian conjunct, a flag, or emoji that are joined into one. */
const LETTER =
  /\p{RI}{2}|.(?:(?:\u094d|\u09cd|\u0acd|\u0b4d|\u0c4d|\u0d4d)\p{L}|\p{M}|[\u0e33\u0eb3]|\p{Emoji_Modifier}|\u200d\p{Extended_Pictographic}?)*/gu;

/** Chinese and Japanese write many of the same characters differently. @param {string} language */
export function inOrderFor(language) {
  const isFirst = (/** @type {string} */ name) => language.startsWith("ja") && name.startsWith("MPLUS");
  return [...typefaces].sort((one, other) => rank(one) - rank(other));

  /** @param {(typeof typefaces)[number]} typeface */
  function rank({ name, file }) {
    return !file ? 0 : isFirst(name) ? 1 : 2;
  }
}

/** @type {(runs: number[], character: string) => boolean} */
function has(runs, character) {
  let code = character.codePointAt(0) ?? 0;
  let at = 0;
  while (code >= runs[at]) code -= runs[at++];
  return at % 2 === 1;
}

/**
 * Each letter once, with the first typeface that has all of it.
 * @param {string} text
 * @param {string} language
 */
export function bestFor(text, language) {
  const order = inOrderFor(language);
  return [...new Set(text.match(LETTER))].map((letter) => {
    const characters = [...letter.replace(INVISIBLE, "")];
    return { letter, best: order.find(({ runs }) => characters.every((it) => has(runs, it))) };
  });
}

/** @type {(text: string, language: string) => string[]} */
export function typefacesFor(text, language) {
  return [...new Set(bestFor(text, language).flatMap(({ best }) => (best?.file ? [best.name] : [])))];
}

/** @param {string} name */
export function addressOf(name) {
  return new URL(`../fonts/${typefaces.find((it) => it.name === name)?.file}`, import.meta.url);
}

/** For playing offline. @type {(name: string, file: ArrayBuffer) => Uint8Array} */
export function keep(name, file) {
  const copy = new Response(file);
  // Even to name the caches throws where storage is forbidden.
  Promise.resolve()
    .then(() => caches.open(CACHE))
    .then((cache) => cache.put(addressOf(name), copy))
    .catch(() => {});
  return new Uint8Array(file);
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
