// The laptop's time, in seconds. The phone's own clock may be wrong, or be changed, so it serves
// only to bridge a reload or a locked screen, until the laptop is heard again.

import { stored } from "./page.js";

const steady = () => performance.now() / 1000;
const calendar = () => Date.now() / 1000;

const ahead = stored("ahead", 0); // Of the phone's calendar.
let origin = calendar() + ahead.get() - steady();
let stretch = randomId(); // Names a time through which `steady` has run without a break.
let heard = false;

export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function now() {
  return origin + steady();
}

/** This instant, in a form that can be stored. */
export function mark() {
  return { at: now(), steady: steady(), stretch };
}

export function since(marked) {
  return Math.max(marked.stretch === stretch ? steady() - marked.steady : now() - marked.at, 0);
}

/**
 * The laptop answered at its time `answered`, having held the request for `waited`. That bounds
 * our error from both sides, and we move no further than the bounds demand.
 */
export function synchronize(asked, answered, waited) {
  if (asked.stretch !== stretch) return;
  const earliest = answered - steady();
  const latest = answered - waited - asked.steady;
  origin = heard ? Math.min(Math.max(origin, earliest), latest) : (earliest + latest) / 2;
  origin = Math.max(origin, earliest);
  heard = true;
  remember();
}

function remember() {
  ahead.set(now() - calendar());
}

addEventListener("pagehide", () => document.hidden || remember());
document.addEventListener("visibilitychange", () => {
  if (document.hidden) {
    remember();
  } else {
    origin = Math.max(origin, calendar() + ahead.get() - steady());
    stretch = randomId();
  }
});
