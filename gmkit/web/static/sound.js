// The cues, played in step with the staff room.

import { elapsed } from "./clock.js";
import { link } from "./link.js";
import { base, sleep, words } from "./page.js";

const LATEST_SECONDS = 2; // Any later, and a cue would mislead the field.
const RETRY_SECONDS = 3;

const context = new AudioContext();
const buffers = new Map();
const played = new Set();
let playing = null;

export function startSound(onChange) {
  // Without this, an iPhone's ring switch silences the page.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  context.onstatechange = onChange;
  // A browser lets a page sound only after a tap.
  addEventListener("click", () => context.resume(), true);
  for (const cue of words.cues) load(cue).then(onChange);
}

export function soundStatus() {
  if (context.state !== "running") return "off";
  if (playing) return "playing";
  return buffers.size < words.cues.length ? "loading" : "on";
}

/** Plays what is due. A cue that began a moment ago is joined where the staff room is. */
export function followCues(paused) {
  const { cues, running } = link.state.timing;
  if (playing?.isCue && (paused || !running)) silence();
  for (const { key, cue, at } of cues) {
    const late = elapsed() - at;
    if (late < -LATEST_SECONDS) {
      played.delete(key); // The master has made the phase longer, or wound the clock back.
    } else if (late >= 0 && late < LATEST_SECONDS && !played.has(key) && !paused) {
      if (play(cue, late, true)) played.add(key);
    }
  }
}

export function play(cue, offset = 0, isCue = false) {
  if (context.state !== "running" || !buffers.has(cue)) return false;
  silence();
  const source = new AudioBufferSourceNode(context, { buffer: buffers.get(cue) });
  source.connect(context.destination);
  source.onended = () => {
    if (playing?.source === source) playing = null;
  };
  source.start(0, offset);
  playing = { source, isCue };
  return true;
}

export function silence() {
  playing?.source.stop();
  playing = null;
}

export function beep() {
  if (context.state !== "running") return;
  const tone = new OscillatorNode(context, { frequency: 880 });
  tone.connect(context.destination);
  tone.start();
  tone.stop(context.currentTime + 0.4);
}

export function vibrate(...pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

async function load(cue) {
  while (!buffers.has(cue)) {
    try {
      const response = await fetch(`${base}/sounds/${cue}`, { priority: "low" });
      buffers.set(cue, await context.decodeAudioData(await response.arrayBuffer()));
    } catch {
      await sleep(RETRY_SECONDS);
    }
  }
}
