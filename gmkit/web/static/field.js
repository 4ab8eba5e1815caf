// A technician's page. It holds no rule: the laptop says what may be reported, and decides.

import { keepAwake, keepTicking, showClock } from "./clock.js";
import { openHistory, showLast } from "./history.js";
import { follow, link } from "./link.js";
import { restartMove, sendMove, showMove } from "./move.js";
import { message, showNotices } from "./notices.js";
import { send, waiting } from "./outbox.js";
import { button, byId, element, stored, words } from "./page.js";
import { openPiece, showPieces } from "./pieces.js";
import {
  askText,
  choices,
  closeSheet,
  eventButton,
  openSheet,
  paragraph,
  reportNow,
} from "./sheet.js";
import { followCues, play, silence, soundStatus, startSound } from "./sound.js";

const OTHER_LANGUAGE = { en: ["ru", "По-русски"], ru: ["en", "In English"] };

const root = document.documentElement;
const dark = stored("dark", matchMedia("(prefers-color-scheme: dark)").matches);

function tick() {
  showClock();
  showMove();
  followCues(waiting.get().some((it) => it.kind === "pause"));
  showNotices();
  byId("hush").hidden = soundStatus() !== "playing";
}

function show() {
  if (!link.state) return;
  tick();
  showPieces();
  showLast();
  send();
  sendMove();
}

function openPause() {
  const pause = () => reportNow(link.state.field.lines.pause, words.pause, { kind: "pause" });
  openSheet(words.pause, paragraph(words.pauseWhy), button("grave", pause, words.pause));
}

function openMore() {
  const byNumber = () =>
    askText(words.byNumber, words.next, { inputMode: "numeric" }, (id) => openPiece({ id }));
  const write = () =>
    askText(words.message, words.send, {}, (text) => {
      message(text);
      closeSheet();
    });
  openSheet(
    words.more,
    choices(
      button("quiet", openSettings, words.settings),
      button("quiet", openHistory, words.history),
      button("quiet", byNumber, words.byNumber),
      button("quiet", write, words.message),
      link.state.field.events.map((event) => eventButton(event)).reverse(),
    ),
  );
}

function openSettings() {
  const [code, name] = OTHER_LANGUAGE[root.lang];
  const turnOver = () => {
    dark.set(!dark.get());
    root.classList.toggle("dark", dark.get());
  };
  openSheet(
    words.settings,
    paragraph(!navigator.wakeLock && words.awake),
    choices(
      button("", () => play("warning"), words.testSound),
      button("", turnOver, words.theme),
    ),
    link.online && element("a", { href: `?lang=${code}`, lang: code }, name),
  );
}

const actions = { pause: openPause, move: restartMove, more: openMore, hush: silence };
for (const [id, act] of Object.entries(actions)) {
  byId(id).onclick = () => link.state && act();
}
// With no link a browser would put its own error in the page's place, and the clock would be gone.
addEventListener("beforeunload", (event) => {
  if (link.online === false) event.preventDefault();
});
root.classList.toggle("dark", dark.get());
keepAwake();
startSound(show);
follow(show);
keepTicking(tick);
