// Making a PDF of a deck's cards.

import { attempt } from "../api.js";
import { el, fill } from "../dom.js";
import { counted } from "../words.js";
import { ask, column, deckById, deckPath, field, heading, linkTo, note, panel, picker, problem, toggle, working } from "./parts.js";

const PARTS = {
  songs: ["Song cards", "A code on one side, the answer on the other"],
  match: ["Match Cards", "The players’ hands in Music Match"],
  controls: ["Control cards", "Undo, replay, louder and the rest"],
  tokens: ["Tokens", "For KHAMOOSH"],
  guide: ["Guide", "How to play, with your house rules"],
  alignment: ["Alignment sheet", "Measures how far your printer shifts the backs"],
};
const SIDES = { duplex: "on both sides, flipped on the long edge", fold: "on one side, then fold and glue" };

export async function printView(signal, id) {
  const deck = await deckById(id);
  const result = el("div.stack");
  // The PDF on offer must be the one that the choices describe.
  const withdraw = () => result.querySelector("a") && fill(result);
  addEventListener("input", withdraw, { signal });
  const parts = Object.entries(PARTS).map(([value, words]) => toggle(...words, { value, checked: value === "songs" }));
  const onlyNew = toggle("Only new song cards", "Leaves out those that were in an earlier PDF");
  const onlyPlayable = toggle("Only songs that play", "Leaves out those that have no music");
  const saveInk = toggle("Save ink", "Black on white");
  const offsets = [0, 0].map((value) => el("input", { type: "number", min: -8, max: 8, step: 0.1, value }));
  const shift = el("div.choices.plain", field("Move backs right (mm)", offsets[0]), field("Move backs down (mm)", offsets[1]));
  const paper = picker("Paper", { a4: "A4", letter: "Letter" }, "a4", withdraw);
  const layout = picker("Layout", { duplex: "Both sides", fold: "Fold and glue" }, "duplex", (value) => {
    shift.hidden = value === "fold";
    withdraw();
  });

  const make = attempt(async () => {
    const order = {
      parts: parts.map((each) => each.control).filter((box) => box.checked).map((box) => box.value),
      paper: paper.value,
      layout: layout.value,
      back_offset_mm: offsets.map((input) => (shift.hidden ? 0 : input.valueAsNumber || 0)),
      only_new: onlyNew.control.checked,
      only_playable: onlyPlayable.control.checked,
      save_ink: saveInk.control.checked,
    };
    if (unfit(order)) return fill(result, problem(unfit(order)));
    fill(result, working("Drawing the cards…"));
    const made = ask("POST", `${deckPath(deck)}/cards`, order);
    fill(result, await made.then((printout) => ready(deck, order, printout), (error) => problem(error.message)));
    if (!signal.aborted) result.scrollIntoView({ block: "center" });
  });

  return [
    heading(linkTo("deck", deck), deck.name, "Print cards"),
    column(panel("What to print", parts)),
    column(panel("How", paper, layout, shift, onlyNew, onlyPlayable, saveInk, el("button.main", { onclick: make }, "Make the PDF"), result)),
  ];
}

// The box would refuse these too, but not by the names that they have on this page.
function unfit({ parts, layout, only_new: onlyNew }) {
  if (!parts.length) return "Choose something to print.";
  if (onlyNew && !parts.includes("songs")) return "Choose the song cards too, or turn off “Only new song cards”.";
  return layout === "fold" && parts.includes("alignment") && "A folded sheet has no back to line up. Leave out the alignment sheet.";
}

function ready(deck, order, { sheets, notes, has_pdf: hasEarlier }) {
  const download = (selector, text) => el(selector, { href: `/api/setup/${deckPath(deck)}/cards`, download: true }, text);
  if (!sheets) {
    const why = order.only_new ? "No card is new or changed" : "No song has music";
    return [problem(`${why}, so there is nothing to print.`), notes.map((text) => note(text)), hasEarlier && download("a.button", "Download the last PDF again")];
  }
  return [
    el("p", `Print it at 100% on ${counted(sheets, "sheet")}, ${SIDES[order.layout]}.`),
    notes.map((text) => note(text)),
    download("a.button.good", "Download the PDF"),
  ];
}
