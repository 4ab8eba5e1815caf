// The move timer (§2.2). It starts at the tap, link or no link, and the console shows it too.

import { elapsed, phase } from "./clock.js";
import { link, look, request } from "./link.js";
import { timeOf } from "./outbox.js";
import { byId, minutes, setText, sleep, stored, words } from "./page.js";
import { beep, vibrate } from "./sound.js";
import { mark, since } from "./time.js";

const HURRY_SECONDS = 20;
const OVER_SHOWN_SECONDS = 30;
const RETRY_SECONDS = 1;

const unsent = stored("move", null);
let sending = false;
let before = null;

export function restartMove() {
  unsent.set({ tapped: mark(), phase: phase()?.name });
  vibrate(30);
  link.onChange();
}

export async function sendMove() {
  if (sending) return;
  sending = true;
  while (link.online && unsent.get()) {
    const { tapped } = unsent.get();
    const { status } = await request("move", timeOf(tapped)).catch(() => ({}));
    await (status === 200 ? look() : sleep(RETRY_SECONDS));
    if (status === 200 && link.online && unsent.get()?.tapped.at === tapped.at) unsent.set(null);
  }
  sending = false;
}

export function showMove() {
  const left = secondsLeft();
  const counting = left !== null && left > -OVER_SHOWN_SECONDS;
  const over = counting && left <= 0;
  if (over && before > 0 && left > -1) {
    beep();
    vibrate(300, 100, 300);
  }
  before = left;
  setText("move-left", minutes(counting ? left : link.state.move.seconds, 1));
  setText("move-label", over ? words.timeUp : words.move);
  const pace = left > HURRY_SECONDS ? "counting" : "hurry";
  byId("move").className = over ? "over" : counting ? pace : "";
}

/** A move does not outlast its day. */
function secondsLeft() {
  const { move, timing } = link.state;
  const own = unsent.get();
  if (own) {
    const spent = timing.running ? since(own.tapped) : 0;
    return own.phase === phase()?.name ? move.seconds - spent : null;
  }
  return move.left !== null && phase() === timing.phases[0] ? move.left - elapsed() : null;
}
