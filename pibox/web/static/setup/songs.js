// A deck's songs a page at a time, with a search.

import { attempt, toast } from "../api.js";
import { el, fill } from "../dom.js";
import { ask, deckPath, note, picker } from "./parts.js";

const FILTERS = { all: "All", silent: "No music", undated: "No year" };
const TYPING_MS = 200;

export function findSongs(deck, search) {
  return ask("GET", `${deckPath(deck)}/songs?${new URLSearchParams(search)}`);
}

/** The node has `clear()`, which empties its search. */
export function songList(deck, drawSong, { filters = false } = {}) {
  const list = el("ul.list");
  const none = note("No song matches.");
  const more = el("button", { onclick: attempt(() => load(stillFound())) });
  const only = picker("Show", FILTERS, "all", () => load(0));
  const find = el("input", { type: "search", placeholder: "Find a title, artist or year", "aria-label": "Find a song", maxlength: 200, oninput: soon });
  let shown = [];
  let typing;
  let asked = 0;

  // A song that has been given a year stays on show, but the box no longer counts it among these.
  const stillFound = () => shown.filter((song) => only.value !== "undated" || song.year === null).length;

  function soon() {
    clearTimeout(typing);
    typing = setTimeout(() => load(0).catch((error) => toast(error.message, true)), TYPING_MS);
  }

  async function load(skip) {
    const turn = ++asked;
    const { found, songs } = await findSongs(deck, { find: find.value, only: only.value, skip });
    if (turn !== asked) return;
    if (!skip) fill(list);
    shown = skip ? [...shown, ...songs] : songs;
    list.append(...songs.map((song) => el("li", drawSong(song))));
    none.hidden = found > 0;
    more.hidden = stillFound() >= found;
    more.textContent = `Show more (${found - stillFound()} left)`;
  }

  function clear() {
    if (!find.value) return;
    find.value = "";
    soon();
  }

  none.hidden = more.hidden = true;
  load(0).catch((error) => toast(error.message, true));
  return Object.assign(el("div.stack", find, filters && only, list, none, more), { clear });
}
