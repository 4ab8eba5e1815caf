// What needs the technician's eye. It grows from the bottom, so the pieces stay where they are.

import { link } from "./link.js";
import { outbox, refusals, report, waiting } from "./outbox.js";
import { button, draw, element, stored, words } from "./page.js";
import { choices, eventButton, ignoreBounce, openSheet } from "./sheet.js";
import { soundStatus, vibrate } from "./sound.js";
import { since } from "./time.js";

const SLOW_SECONDS = 1; // A report that goes through sooner needs no notice.

const seen = stored("seen", []);
let announced = new Set();

export function showNotices() {
  const urgent = [...refused(), ...questions(), ...news(), ...breakthroughs()];
  if (urgent.some(({ key }) => !announced.has(key))) vibrate(150, 100, 150);
  announced = new Set(urgent.map(({ key }) => key));
  const notices = [...undelivered(), ...urgent, ...owed(), ...sound()];
  draw("notices", notices, () => notices.map(notice));
}

export function message(text) {
  report(link.state.field.lines.message + text, text, { kind: "message" });
}

function notice({ look = "", title, detail = [], answers = [] }) {
  const answer = ([label, act]) => {
    const tapped = () => {
      ignoreBounce();
      act();
      link.onChange();
    };
    return button("", tapped, label);
  };
  const lines = detail.filter(Boolean).map((text) => element("p", {}, text));
  return element(
    "article",
    { className: look },
    (title || lines.length > 0) && element("div", {}, title && element("h3", {}, title), lines),
    answers.length > 0 && element("div", { className: "answers" }, answers.map(answer)),
  );
}

function undelivered() {
  const items = waiting.get();
  const offline = link.online === false;
  if (!items.length) {
    return offline ? [{ look: "warning", title: link.error || words.noLink }] : [];
  }
  if (!offline && since(items[0].tapped) < SLOW_SECONDS) return [];
  const held = link.state.timing.held && words.held;
  const why = link.error || outbox.error || held || words.willSend;
  const list = items.map((it) => it.text).join("; ");
  return [
    items.some((it) => it.kind === "pause") && { look: "alarm", title: words.pauseUndelivered },
    {
      look: "warning",
      title: `${words.undeliveredCount} ${items.length}`,
      detail: [list, why, waiting.isLost() && words.unsaved],
    },
  ].filter(Boolean);
}

function refused() {
  return refusals.get().map(({ id, text, cause }) => {
    const forget = () => refusals.set(refusals.get().filter((it) => it.id !== id));
    const tell = () => {
      message(`${words.refused}. ${text}`);
      forget();
    };
    const answers = [
      [words.tellMaster, tell],
      [words.understood, forget],
    ];
    return { key: id, look: "alarm", title: `${words.refused}. ${text}`, detail: [cause], answers };
  });
}

function questions() {
  const told = [...outbox.answered, ...waiting.get()].map((it) => it.line);
  return link.state.field.questions
    .filter(({ yes, no }) => !told.includes(yes) && !told.includes(no))
    .map(({ text, why, ...lines }) => ({
      key: text,
      look: "question",
      title: text,
      detail: [why],
      answers: ["yes", "no"].map((it) => [
        words[it],
        () => report(lines[it], `${text} ${words[it]}`),
      ]),
    }));
}

/** The master's messages, and those of his answers that the technician must not miss. */
function news() {
  const notable = link.state.history.filter((it) => it.notable).reverse();
  return unseen(
    notable.map(({ entry, status, text }) => {
      const key = `${entry} ${status}`;
      const reply = (word) => () => {
        message(`${text} — ${word}`);
        see(key);
      };
      const asks = status === "received" && text.endsWith("?");
      return {
        key,
        look: status === "dismissed" ? "alarm" : "question",
        title: text,
        detail: [words.statuses[status]],
        answers: asks ? [words.yes, words.no].map((word) => [word, reply(word)]) : undefined,
      };
    }),
  );
}

/** In silence, and in no bright colour: the players stand at the same board. */
function breakthroughs() {
  const { breakthroughs } = link.state.field;
  return unseen(breakthroughs.map(({ key, text, ours }) => ({ key, title: text, detail: ours })));
}

/** In one notice, since at dawn every officer owes, and that is when the pieces are needed. */
function owed() {
  const debts = link.state.field.owed;
  const ask = () => {
    const buttons = link.state.field.owed.map(({ empty }) => eventButton(empty));
    openSheet(words.nothingToGive, choices(buttons));
  };
  const detail = debts.map(({ text }) => text);
  return debts.length ? [{ look: "owed", detail, answers: [[words.nothingToGive, ask]] }] : [];
}

function sound() {
  const notices = {
    off: [{ look: "sound", answers: [[words.soundOn, () => {}]] }],
    loading: [{ look: "loading", title: words.soundLoading }],
  };
  return notices[soundStatus()] ?? [];
}

function unseen(notices) {
  const keys = seen.get();
  return notices
    .filter(({ key }) => !keys.includes(key))
    .map((it) => ({ ...it, answers: it.answers ?? [[words.understood, () => see(it.key)]] }));
}

function see(key) {
  seen.set([...seen.get(), key]);
}
