// The sheet that rises from the bottom for the second tap.

import { report } from "./outbox.js";
import { button, byId, element, words } from "./page.js";
import { vibrate } from "./sound.js";

const BOUNCE_SECONDS = 0.3;

const sheet = byId("sheet");
let settling;

byId("cancel").onclick = closeSheet;
sheet.onclick = (event) => {
  if (event.target === sheet) closeSheet();
};

export function openSheet(title, ...content) {
  byId("sheet-title").replaceChildren(...[title].flat());
  byId("sheet-body").replaceChildren(...content.flat().filter(Boolean));
  if (!sheet.open) sheet.showModal();
  ignoreBounce();
}

export function closeSheet() {
  sheet.close();
  ignoreBounce();
}

/** A cold thumb lands twice, and by then another button is under it. */
export function ignoreBounce() {
  clearTimeout(settling);
  document.body.classList.add("settling");
  settling = setTimeout(() => document.body.classList.remove("settling"), BOUNCE_SECONDS * 1000);
}

export function reportNow(line, text, more) {
  report(line, text, more);
  vibrate(30);
  closeSheet();
}

export function paragraph(text) {
  return text && element("p", {}, text);
}

export function choices(...buttons) {
  return element("div", { className: "choices" }, ...buttons);
}

/** A button for one of the laptop's events: a menu, a report, or a report that is asked again. */
export function eventButton(event, heading = "") {
  const text = heading ? `${heading}: ${event.label}` : event.label;
  const choose = () => {
    if (event.choices) {
      openSheet(event.title, choices(event.choices.map((it) => eventButton(it, text))));
    } else if (event.board) {
      askAgain(event, text);
    } else {
      reportNow(event.line, text);
    }
  };
  return button("", choose, event.label);
}

function askAgain({ line, board }, text) {
  const marked = new Set();
  const toggle = (unit) => (tap) => {
    if (!marked.delete(unit)) marked.add(unit);
    tap.currentTarget.setAttribute("aria-pressed", marked.has(unit));
  };
  const units = board.map((unit) => button("piece", toggle(unit), element("b", {}, unit)));
  openSheet(
    text,
    units.length > 0 && [paragraph(words.markBoard), element("div", { className: "grid" }, units)],
    paragraph(words.masterDecides),
    button("grave", () => reportNow([line, ...marked].join(" "), text), words.report),
  );
}

export function askText(title, label, properties, onText) {
  const maxLength = Number(sheet.dataset.longest);
  const input = element("input", { maxLength, required: true, ariaLabel: title, ...properties });
  const onsubmit = (event) => {
    event.preventDefault();
    if (input.value.trim()) onText(input.value.trim());
  };
  const submit = element("button", { className: "chief" }, label);
  openSheet(title, element("form", { onsubmit }, input, submit));
  input.focus();
}
