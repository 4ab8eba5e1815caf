// The game's clock. It is reckoned from the laptop's last word, and never counts ticks.

import { link } from "./link.js";
import { minutes, setText } from "./page.js";
import { now } from "./time.js";

const LONGEST_WAIT = 0.2;

/** Seconds for which the clock has run since the laptop's reading. */
export function elapsed() {
  const { running, at } = link.state.timing;
  return running ? Math.max(now() - at, 0) : 0;
}

/** Nothing, once the page has run past all that it was told of. */
export function phase() {
  const { phases, running } = link.state.timing;
  const passed = elapsed();
  return running ? phases.find((it) => it.ends > passed) : phases[0];
}

export function showClock() {
  const present = phase();
  setText("phase", present?.name ?? "");
  setText("until", present?.until ?? "");
  setText("note", link.state.timing.note);
  setText("left", present ? minutes(present.ends - elapsed()) : "--:--");
  document.body.classList.toggle("night", Boolean(present?.night));
}

/** Calls `tick` often, and just as each second turns, which is when a cue is due. */
export function keepTicking(tick) {
  const left = link.state?.timing.running && phase() ? (phase().ends - elapsed()) % 1 : 1;
  setTimeout(() => keepTicking(tick), Math.min(left + 0.002, LONGEST_WAIT) * 1000);
  if (link.state) tick();
}

/** Browsers allow it only at a secure address, which `localhost` is and a hotspot is not. */
export function keepAwake() {
  const ask = () => document.hidden || navigator.wakeLock?.request().catch(() => {});
  document.addEventListener("visibilitychange", ask);
  ask();
}
