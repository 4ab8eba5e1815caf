// Reports between the tap and the journal. Each is stored before it is sent, goes only after
// those before it, and is sent again under the same id until the laptop has answered.

import { link, look, request } from "./link.js";
import { sleep, stored } from "./page.js";
import { mark, now, randomId, since } from "./time.js";

const OLDEST_SECONDS = 24 * 60 * 60;
const RETRY_SECONDS = 1;
const FINAL = [400, 413, 500]; // To send it again would not help, and would hold up the rest.

export const waiting = stored("waiting", []);
export const refusals = stored("refusals", []);
/** `answered` are those that the state may not show yet. `entries` gives each one's number. */
export const outbox = { answered: [], entries: new Map(), error: "" };

let sending = false;

/** `more` may have the `piece` and where the report `leaves` it, or what an undo is `of`. */
export function report(line, text, more = {}) {
  waiting.set([...waiting.get(), { id: randomId(), line, text, tapped: mark(), ...more }]);
  link.onChange();
}

export function timeOf(tapped) {
  return { ago: Math.min(since(tapped), OLDEST_SECONDS), sent: now() };
}

/** While the laptop's clock is held, nobody knows yet what time a tap belongs to. */
export async function send() {
  if (sending) return;
  sending = true;
  try {
    while (link.online && !link.state.timing.held && waiting.get().length) {
      if (!(await deliver(waiting.get()[0]))) await sleep(RETRY_SECONDS);
      if (!waiting.get().length) await catchUp();
      link.onChange();
    }
  } finally {
    sending = false;
  }
}

async function deliver(item) {
  const { id, line, entry } = item;
  const body = { id, line, entry, ...timeOf(item.tapped) };
  const { status, answer } = await request("reports", body).catch(() => ({}));
  const final = status === 200 || FINAL.includes(status);
  outbox.error = final ? "" : (answer?.error ?? "");
  if (final) settle(item, status === 200 ? answer : { result: "refused", text: answer.error });
  return final;
}

function settle(item, answer) {
  if (!waiting.get().some((it) => it.id === item.id)) return; // Another tab has done so.
  const others = waiting.get().filter((it) => it.id !== item.id);
  const undo = others.find((it) => it.of === item.id);
  if (answer.result !== "refused") {
    outbox.answered.push({ ...item, answer });
    outbox.entries.set(item.id, answer.entry);
    if (undo) undo.entry = answer.entry;
  } else if (!undo) {
    refusals.set([...refusals.get(), { id: item.id, text: item.text, cause: answer.text }]);
  }
  waiting.set(answer.result === "refused" ? others.filter((it) => it !== undo) : others);
}

async function catchUp() {
  await look();
  if (link.online) outbox.answered = [];
}
