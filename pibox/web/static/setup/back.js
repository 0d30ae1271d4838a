// A deck's ways back: from its last import, and from removing it, a song or its music.

import { attempt, toast } from "../api.js";
import { el, fill } from "../dom.js";
import { counted } from "../words.js";
import { ask, deckPath, note, problem, redrawView, songWords, working } from "./parts.js";

const MOST_NAMED = 3;
export const WHAT_GOES = "Its uploaded music is deleted, which cannot be undone. You can put the rest back under “Removed decks”.";

export function takeBackButton(deck) {
  const onclick = attempt(async () => {
    const plan = await ask("GET", `${deckPath(deck)}/last-import`);
    if (!confirm(question(deck, plan))) return;
    await ask("DELETE", `${deckPath(deck)}/last-import?id=${plan.id}`);
    toast("The import is taken back.");
    if (plan.removes_deck) location.hash = "decks";
    else redrawView();
  });
  return el("button", { onclick }, "Take back the last import");
}

function question(deck, plan) {
  const line = (kind, words) => {
    const { count, songs } = plan[kind];
    return count > 0 && `${words}: ${counted(count, "song")} (${songs.slice(0, MOST_NAMED).join("; ")}${count > MOST_NAMED ? "; …" : ""}).`;
  };
  const lines = plan.removes_deck
    ? [
      `That import made “${deck.name}”. Remove the deck? ${WHAT_GOES}`,
      line("worked_on", "Your corrections and bound cards go with it"),
      line("printed", "Printed cards will no longer play"),
    ]
    : [
      `Take back the last import into “${deck.name}”? Your own corrections and bound cards stay.`,
      line("leaving", "Leaving the deck"),
      line("worked_on", "Of those, kept under “Removed” with your work on them"),
      line("printed", "Printed, and silent until you put them back"),
      line("changed_back", "As they were before"),
      line("returning", "Coming back"),
      line("keeping_name", "Staying as they are, since they have been printed that way"),
    ];
  return lines.filter(Boolean).join("\n\n");
}

export function removedDecksPanel(decks) {
  const row = ({ id, name }) => {
    const onclick = attempt(async () => {
      const { notes } = await ask("POST", `removed-decks/${encodeURIComponent(id)}`);
      const lost = notes.length > 0 ? ` Other decks have got ${counted(notes.length, "card")} of it since, and keep them.` : "";
      toast(`It is back.${lost}`, notes.length > 0);
      redrawView();
    });
    return el("li", el("div.setting", el("span.words", el("strong", { dir: "auto" }, name)), el("button", { onclick }, "Put back")));
  };
  const summary = el("summary.item", el("span.words", el("strong", "Removed decks"), el("span.note", "The latest first")));
  const help = note("A deck comes back with its corrections and bound cards. Add any uploaded music to it again.");
  return decks.length > 0 && el("section.panel", { "aria-label": "Removed decks" }, el("details", summary, el("div.stack", help, el("ul.list", decks.map(row)))));
}

/** The node has `refresh()`. */
export function removedPanel(deck, onrestored) {
  const body = el("div.stack");
  const summary = el("summary.item", el("span.words", el("strong", "Removed"), el("span.note", "Songs and music that you can put back")));
  const node = el("details", { ontoggle: refresh }, summary, body);

  async function refresh() {
    if (!node.open) return;
    fill(body, working("Looking…"));
    fill(body, await ask("GET", `${deckPath(deck)}/removed`).then(draw, (error) => problem(error.message)));
  }

  function draw({ songs, music, left_off: leftOff }) {
    const rows = [
      ...songs.map((song) => row(song, null, `removed/${song.id}`)),
      ...music.map((song) => row(song, `Its earlier music: ${song.was}`, `removed/${song.id}/audio?base=${song.base}`)),
    ];
    return [rows.length ? el("ul.list", rows) : note("Nothing has been removed."), leftOff > 0 && note(`… and ${leftOff} more. Add a song by its name, and it comes back too.`)];
  }

  function row(song, detail, path) {
    const onclick = attempt(async () => {
      await ask("POST", `${deckPath(deck)}/${path}`).then(() => toast("It is back."), (error) => toast(error.message, true));
      await Promise.all([refresh(), onrestored()]);
    });
    const words = songWords(song);
    if (detail) words.append(el("span.note", detail));
    return el("li", el("div.setting", words, el("button", { onclick }, "Put back")));
  }

  return Object.assign(el("section.panel", { "aria-label": "Removed" }, node), { refresh });
}
