// The field's pieces. A report is two taps: the piece, and what happened to it.

import { link } from "./link.js";
import { outbox, waiting } from "./outbox.js";
import { button, draw, element, words } from "./page.js";
import { choices, openSheet, paragraph, reportNow } from "./sheet.js";

const FROM_RESERVE = ["place", "wound"];

let unfolded = false;

export function showPieces() {
  const { groups, held } = link.state.field;
  const marked = groups.map((group) => ({ ...group, pieces: group.pieces.map(asReported) }));
  draw("pieces", { marked, held }, () => [
    !held && element("p", { className: "fallen" }, words.fallen),
    marked.map(section),
  ]);
}

/** The buttons keep their places, so that a thumb can learn them. */
export function openPiece(piece) {
  const { groups, reports } = link.state.field;
  const offer = ({ verb, line, label, hint, leaves }) => {
    const send = () =>
      reportNow(line + piece.id, `${label}: ${piece.id}`, { piece: piece.id, leaves });
    const look = `report ${verb ?? "lead"} ${verb === "wound" && piece.pays ? "pays" : ""}`;
    const made = button(look, send, element("b", {}, label), element("small", {}, hint));
    made.disabled = FROM_RESERVE.includes(verb) && ["board", "unsure"].includes(piece.where);
    return made;
  };
  const leads = piece.where === "reserve" ? groups.map((it) => it.lead).filter(Boolean) : [];
  const about = [piece.name, piece.leader && `★\u00a0${piece.leader}`];
  openSheet(
    [element("b", {}, piece.id), element("span", {}, about.filter(Boolean).join(" "))],
    paragraph(piece.where === "away" && words.notHere),
    leads.map(offer),
    choices(reports.map(offer)),
  );
}

/** A piece as the reports that are on their way will leave it. */
function asReported(piece) {
  const items = [...outbox.answered, ...waiting.get()];
  const undone = new Set(items.map((it) => it.of));
  const last = items.findLast((it) => it.piece === piece.id && !undone.has(it.id));
  const proposed = link.state.history.some(
    (it) => it.status === "waiting" && it.units.includes(piece.id),
  );
  if (!last || last.answer?.result === "proposed") {
    return { ...piece, sign: proposed || last ? "?" : "" };
  }
  return { ...piece, where: last.leaves, pays: false, sign: last.answer ? "" : "↑" };
}

function section({ title, pieces, folded }) {
  const grid = element("div", { className: "grid" }, pieces.map(pieceButton));
  if (!folded) return element("section", {}, element("h2", {}, title), grid);
  const ontoggle = (event) => {
    unfolded = event.target.open;
  };
  return element("details", { open: unfolded, ontoggle }, element("summary", {}, title), grid);
}

function pieceButton(piece) {
  const here = piece.where !== "away";
  const made = button(
    `piece ${piece.where} ${piece.pays ? "pays" : ""}`,
    () => openPiece(piece),
    element("b", {}, piece.id),
    element("small", {}, here && piece.leader ? `★ ${piece.leader}` : words[piece.where]),
    piece.tank && element("em", {}, words.tank),
    piece.sign && element("i", {}, piece.sign),
  );
  made.dataset.unit = piece.id;
  return made;
}
