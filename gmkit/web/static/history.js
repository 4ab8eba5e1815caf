// What has been reported, and the button that takes the last report back.

import { link } from "./link.js";
import { outbox, waiting } from "./outbox.js";
import { button, draw, element, words } from "./page.js";
import { openSheet, paragraph, reportNow } from "./sheet.js";

const NO_ENTRY = 0; // Until the report is entered, so that no other is taken back in its place.
const SIGNS = { entered: "✓", accepted: "✓", sent: "✓", waiting: "?", undelivered: "↑" };

export function showLast() {
  const rows = reports();
  const latest = rows.find((it) => it.status !== "received");
  const isLast = latest === toTakeBack(rows);
  draw("last", [latest, isLast], () => [
    latest ? row(latest, isLast) : paragraph(words.nothingYet),
  ]);
}

export function openHistory() {
  const rows = reports();
  const listed = rows.map((it) => row(it, it === toTakeBack(rows)));
  openSheet(words.history, listed.length ? listed : paragraph(words.nothingYet));
}

/** The latest first: those on their way, and then the laptop's own record. */
function reports() {
  const { history } = link.state;
  const recorded = new Set(history.map((it) => it.entry));
  const coming = [...outbox.answered, ...waiting.get()]
    .filter(({ answer }) => !recorded.has(answer?.entry))
    .map(({ id, text, kind, answer }) => {
      const delivered = answer?.result === "proposed" ? "waiting" : "entered";
      return { id, text, kind, entry: answer?.entry, status: answer ? delivered : "undelivered" };
    });
  return [...coming.reverse(), ...history];
}

function toTakeBack(rows) {
  const last = rows.find((it) => it.last || (it.id && !["message", "pause"].includes(it.kind)));
  return last?.kind === "undo" ? undefined : last;
}

function askToTakeBack({ id, entry, text }) {
  const takeBack = () => {
    const more = { kind: "undo", of: id, entry: entry ?? outbox.entries.get(id) ?? NO_ENTRY };
    reportNow(link.state.field.lines.undo, `${words.takingBack} ${text}`, more);
  };
  openSheet(text, button("chief", takeBack, words.takeBack));
}

function row(report, isLast) {
  const { time, text, status } = report;
  const told = [time, words.statuses[status] ?? words.undelivered].filter(Boolean).join(" · ");
  return element(
    "div",
    { className: `row ${status}` },
    element("i", {}, SIGNS[status] ?? (status === "received" ? "←" : "×")),
    element("p", {}, element("b", {}, text), element("small", {}, told)),
    isLast && button("", () => askToTakeBack(report), words.takeBack),
  );
}
