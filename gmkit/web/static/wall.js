// The players' screen, for a television or a tablet.

import { keepAwake, keepTicking, showClock } from "./clock.js";
import { follow, link } from "./link.js";
import { draw, element } from "./page.js";

function table({ columns, rows }) {
  const span = ({ text, tone }) => element("span", { className: tone }, text);
  const cell = (spans) => element("td", {}, spans.map(span));
  const headings = columns.map((text) => element("th", {}, text));
  const body = rows.map((cells) => element("tr", {}, cells.map(cell)));
  return element("table", {}, element("tr", {}, headings), body);
}

keepAwake();
follow(() => link.state && draw("panels", link.state.panels, (panels) => panels.map(table)));
keepTicking(showClock);
