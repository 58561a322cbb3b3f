// The browser's speech. Only voices on the device are used: any other would send the players' names away.

/** Milliseconds. A browser lists its voices a moment after it is first asked. */
const WAIT_FOR_VOICES = 2000;

/** It is also kept from being collected, which would lose its end. @type {SpeechSynthesisUtterance | undefined} */
let sentence;
let isVoiceless = false;
let isAllowed = false;

function localVoices() {
  return speechSynthesis.getVoices().filter((voice) => voice.localService);
}

/** The usual voice stays if it speaks the language, or if no other does. @param {string} language */
async function voiceFor(language) {
  if (!localVoices().length) {
    await new Promise((resolve) => {
      speechSynthesis.addEventListener("voiceschanged", resolve, { once: true });
      setTimeout(resolve, WAIT_FOR_VOICES);
    });
  }
  /** Android writes `en_GB`. @param {SpeechSynthesisVoice} voice */
  const merit = (voice) => {
    const tag = voice.lang.replace("_", "-");
    const speaks = tag.split("-")[0] === language.split("-")[0];
    return 4 * Number(speaks) + 2 * Number(voice.default) + Number(navigator.languages.includes(tag));
  };
  return localVoices().sort((one, other) => merit(other) - merit(one))[0];
}

/** @type {(words: string, language: string, loudness: number) => Promise<void>} */
export async function say(words, language, loudness) {
  stopSpeaking();
  isVoiceless = !globalThis.speechSynthesis;
  if (isVoiceless) return;
  const own = new SpeechSynthesisUtterance(words);
  sentence = own;
  const voice = await voiceFor(language);
  if (sentence !== own) return;
  isVoiceless = !voice;
  if (!voice) return;
  const end = () => {
    if (sentence === own) sentence = undefined;
  };
  speechSynthesis.speak(
    Object.assign(own, { voice, lang: voice.lang, volume: loudness, onend: end, onerror: end }),
  );
}

export function stopSpeaking() {
  if (sentence) speechSynthesis.cancel();
  [sentence, isVoiceless] = [undefined, false];
}

export function isSpeaking() {
  return isVoiceless ? undefined : sentence !== undefined;
}

// An iPhone speaks only once it has been asked to inside a tap.
addEventListener(
  "touchend",
  () => {
    if (!isAllowed && globalThis.speechSynthesis && "GestureEvent" in window)
      speechSynthesis.speak(new SpeechSynthesisUtterance(""));
    isAllowed = true;
  },
  true,
);
document.addEventListener("visibilitychange", () => document.hidden && stopSpeaking());
