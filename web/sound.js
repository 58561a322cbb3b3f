// Plays the samples that `src/page/speaker.rs` has had made.

import { tell } from "./news.js";

const SAMPLE_RATE = 44_100;
const MOST_CLIPS = 40;
/** These are in seconds. */
const MUSIC_AHEAD = 2;
const LATEST_START = 0.5;
const SILENCE_BEFORE_RESTING = 3;
const BETWEEN_LOOKS = 0.25;

/** A browser allows it only once the page has been touched. @type {{ context: AudioContext, mix: AudioNode } | undefined} */
let output;
/** @type {Map<string, AudioBuffer>} */
const clips = new Map();
/** @type {{ piece: number, gain: number, volume?: GainNode, queuedUntil: number, isAskedFor: boolean } | undefined} */
let music;
/** On the context's clock: when the last sound or fade ends. */
let heardUntil = 0;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let nextLook;

function open() {
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  // However many sounds come at once, their sum does not clip. The gain takes back what it adds.
  const mix = new DynamicsCompressorNode(context, { threshold: -2, knee: 0, ratio: 20, attack: 0 });
  mix.connect(new GainNode(context, { gain: 0.85 })).connect(context.destination);
  return { context, mix };
}

async function wake() {
  if (!output || document.hidden) return;
  await output.context.resume().catch(() => {});
  tend();
}

/** Keeps the music supplied, and rests the device when there is nothing to hear. */
function tend() {
  clearTimeout(nextLook);
  if (output?.context.state !== "running") return;
  const now = output.context.currentTime;
  if (music?.gain === 0 && now > heardUntil) music = undefined;
  if (music && !music.isAskedFor && music.queuedUntil < now + MUSIC_AHEAD) {
    music.isAskedFor = true;
    tell({ kind: "music-runs-low", piece: music.piece });
  }
  if (!music && now > heardUntil + SILENCE_BEFORE_RESTING) output.context.suspend();
  else nextLook = setTimeout(tend, 1000 * BETWEEN_LOOKS);
}

/** @param {Uint8Array} bytes */
function bufferOf(bytes) {
  const samples = new Float32Array(bytes.slice().buffer);
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

/** @type {(name: string, bytes: Uint8Array) => void} */
export function keepClip(name, bytes) {
  if (clips.size >= MOST_CLIPS) clips.clear();
  clips.set(name, bufferOf(bytes));
}

/** @type {(name: string, gain: number) => boolean} */
export function playClip(name, gain) {
  const [buffer, asked] = [clips.get(name), performance.now()];
  if (!buffer) return false;
  if (output) heardUntil = Math.max(heardUntil, output.context.currentTime + buffer.duration);
  wake().then(() => {
    if (output?.context.state !== "running" || performance.now() - asked > 1000 * LATEST_START) return;
    const source = new AudioBufferSourceNode(output.context, { buffer });
    source.connect(new GainNode(output.context, { gain })).connect(output.mix);
    source.start();
  });
  return true;
}

/** @type {(piece: number, gain: number, seconds: number) => void} */
export function glideMusic(piece, gain, seconds) {
  if (music?.piece !== piece) {
    if (gain === 0) return;
    music = { piece, gain, queuedUntil: 0, isAskedFor: false };
  }
  music.gain = gain;
  if (output && music.volume) {
    const [now, level] = [output.context.currentTime, music.volume.gain];
    const from = level.value;
    level
      .cancelScheduledValues(now)
      .setValueAtTime(from, now)
      .linearRampToValueAtTime(gain, now + seconds);
    heardUntil = Math.max(heardUntil, now + seconds);
  }
  wake();
}

/** @type {(piece: number, bytes: Uint8Array) => void} */
export function queueMusic(piece, bytes) {
  if (!output || music?.piece !== piece) return;
  const { context, mix } = output;
  if (!music.volume) {
    music.volume = new GainNode(context, { gain: music.gain });
    music.volume.connect(mix);
  }
  const source = new AudioBufferSourceNode(context, { buffer: bufferOf(bytes) });
  // On a whole sample, or the join would click.
  const soonest = Math.ceil((context.currentTime + BETWEEN_LOOKS / 2) * SAMPLE_RATE) / SAMPLE_RATE;
  const start = music.queuedUntil > context.currentTime ? music.queuedUntil : soonest;
  source.connect(music.volume);
  source.start(start);
  music.queuedUntil = start + (source.buffer?.duration ?? 0);
  music.isAskedFor = false;
  tend();
}

for (const type of ["pointerup", "touchend", "keydown", "click", "gamepadconnected"]) {
  addEventListener(
    type,
    () => {
      output ??= globalThis.AudioContext && open();
      // The press is likely to bring a sound.
      if (output) heardUntil = Math.max(heardUntil, output.context.currentTime);
      wake();
    },
    true,
  );
}
// A hidden page has no frames in which the game could stop its music.
document.addEventListener("visibilitychange", () => (document.hidden ? output?.context.suspend() : wake()));
