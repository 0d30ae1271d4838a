// `pibox deck check`: what would spoil a game.

import { el } from "../dom.js";
import { counted } from "../words.js";
import { ask, deckPath, note } from "./parts.js";

const KINDS = {
  missing_file: ["Music file missing", "Add the music again."],
  broken_file: ["Music file does not play", "Open the song, and replace its music."],
  late_start: ["Clip starts after the song ends", "Open the song, and start its clip earlier."],
  conflict: ["Its card plays another song", "Unbind the card at one of the two songs."],
  disagrees: ["Another deck says otherwise", "Open the song in both decks, and give both the same answer."],
  silent: ["No music", "Add music to the deck."],
  no_year: ["No year", "Open the song and give it one."],
  doubtful_year: ["Doubtful year", "Open the song, and save the right one."],
  duplicate: ["In the deck twice", "Leave one card of each pair in the box."],
  no_category: ["Match Cards cannot be judged", "The deck lacks facts that its edition asks for."],
};

export async function checkDeck(deck) {
  const { playable, findings } = await ask("GET", `${deckPath(deck)}/check`);
  const verdict = playable === deck.songs ? "Every song has music and a year." : `${playable} of ${counted(deck.songs, "song")} can be played.`;
  return [el("p.summary", verdict), Object.entries(findings).map(drawKind)];
}

function drawKind([kind, { count, songs }]) {
  const [title, cure] = KINDS[kind] ?? [kind];
  return el("details",
    el("summary.item", el("span.words", el("strong", title), el("span.note", cure)), el("span.year", count)),
    el("ul.lines", songs.map(({ label, detail }) => el("li", label, detail && note(detail))), count > songs.length && el("li.note", `… and ${count - songs.length} more`)),
  );
}
