// The game and its level, the volume, the seats' names, and corrections to the game in hand.

import { attempt, toast } from "../api.js";
import { badge, el, redraw } from "../dom.js";
import { LEVELS } from "../words.js";
import { ask, choices, column, keepingFocus, note, panel, songWords, stepper, toggle, yearInput } from "./parts.js";
import { followTable } from "./table.js";

const LEVEL_NOTES = {
  buzzer: "The box plays the songs and tells who was first. You keep the score.",
  referee: "The box also keeps the score and the turns.",
};

export async function gameView(signal) {
  const settings = await ask("GET", "settings");
  const [mode, counts, year] = [el("div.stack"), el("div.stack"), el("div.stack")];
  followTable(signal, (view) => {
    const isBegun = Boolean(view.round) && !view.winners.length;
    keepingFocus(mode, () => redraw(mode, [view.games, view.game, view.level, isBegun], modeChoices));
    keepingFocus(counts, () => redraw(counts, countsOf(view), countRows));
    redraw(year, view.winners.length ? null : view.round?.song ?? null, yearForm);
  });
  return [
    column(panel("Game", mode), volumePanel(settings)),
    el("div.column.tall", panel("Corrections", counts, year)),
    column(namesPanel(settings)),
  ];
}

function modeChoices([games, game, level, isBegun]) {
  const start = (control) => (!isBegun || confirm("End this game and start a new one?")) && ask("POST", "control", { control });
  return [
    choices("Game", games, game, start),
    choices("Level", LEVELS, level, start),
    note(LEVEL_NOTES[level]),
    el("div.choices.plain",
      el("button", { onclick: attempt(() => start("new-game")) }, "New game"),
      el("button", { onclick: attempt(undo) }, "Undo last step"),
    ),
  ];
}

async function undo() {
  await ask("POST", "control", { control: "undo" });
  toast("Undone.");
}

function volumePanel({ volume, limits }) {
  const shown = el("output.percent", `${volume}%`);
  const slider = el("input.grow", {
    type: "range", min: limits.volume[0], max: limits.volume[1], step: 5, value: volume, "aria-label": "Volume",
    oninput: () => (shown.value = `${slider.value}%`),
    onchange: attempt(() => ask("PATCH", "settings", { volume: slider.valueAsNumber })),
  });
  return panel("Volume", el("div.row", slider, shown));
}

function namesPanel({ names }) {
  const rows = Object.entries(names).map(([seat, name]) => {
    const onchange = attempt(async ({ target }) => {
      await ask("PATCH", "settings", { names: { [seat]: target.value } });
      toast(`Seat ${seat}’s name is saved.`);
    });
    const about = { "aria-label": `Name of seat ${seat}`, placeholder: `Seat ${seat}`, maxlength: 40, enterkeyhint: "done", autocomplete: "off", dir: "auto" };
    return el("div.row", badge(seat), el("input.grow", { value: name, onchange, ...about }));
  });
  return panel("Seat names", note("What the box calls each player."), rows);
}

function countsOf(view) {
  const seats = view.seats.filter((seat) => seat.playing && seat.count !== null && !view.winners.length);
  return { ...view.counts, seats: seats.map(({ seat, name, count }) => ({ seat, name, count })) };
}

function countRows({ label, least, seats }) {
  if (!seats.length) return note("Scores can be corrected here during a game at referee level.");
  const rows = seats.map(({ seat, name, count }) =>
    el("div.setting", badge(seat), el("span.grow.clipped", name),
      stepper(`${label}, ${name}`, count, [least, 99], (next) => ask("POST", "count", { seat, count: next })),
    ),
  );
  return [el("h3.label", label), rows, el("hr")];
}

function yearForm(song) {
  if (!song) return note("A song’s year can be corrected here once the song has been revealed.");
  const year = yearInput(song.year, { required: true });
  const inDeck = toggle("Correct it in the deck too", null, { checked: true });
  const onsubmit = attempt(async () => {
    await ask("POST", "year", { year: year.valueAsNumber, in_deck: inDeck.control.checked });
    toast(`The year is now ${year.value}.`);
  });
  return el("form.stack", { onsubmit },
    el("h3.label", "The last song"),
    songWords(song),
    inDeck,
    el("div.row", year, el("button.main.grow", "Correct the year")),
  );
}
