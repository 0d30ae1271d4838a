// The game and its level, the volume, the seats' names, and corrections to the game in hand.

import { attempt, toast } from "../api.js";
import { badge, el, redraw } from "../dom.js";
import { LEVELS } from "../words.js";
import { ask, choices, column, heldValue, keepingFocus, note, panel, settingAt, songWords, stepper, toggle, yearInput } from "./parts.js";
import { phonePanel } from "./phone.js";
import { followTable } from "./table.js";

const LEVEL_NOTES = {
  buzzer: "The box tells who was first. You keep the score.",
  referee: "The box also keeps the score and the turns.",
};
const MUSIC = { box: "The box", outside: "A phone" };
const OUTSIDE_NOTE = "Play each song in the boxed game’s own app, or any other. Tap the host button or show the card as it starts. Link the phone below, and rounds start by themselves.";
const TYPING_MS = 600;

export async function gameView(signal) {
  const settings = await ask("GET", "settings");
  const [mode, year] = [el("div.stack"), el("div.stack")];
  followTable(signal, (view) => {
    const isBegun = Boolean(view.round) && !view.winners.length;
    keepingFocus(mode, () => redraw(mode, [view.games, view.game, view.level, view.music, isBegun, view.begun], modeChoices));
    redraw(year, !view.winners.length && view.round?.song ? [view.round.song, view.round.number] : [], yearForm);
  });
  return [
    column(panel("Game", mode), phonePanel(signal), volumePanel(signal, settings)),
    el("div.column.tall", panel("Corrections", countSteppers(signal), year)),
    column(namesPanel(signal, settings)),
  ];
}

function modeChoices([games, game, level, music, isBegun, hasPlayed]) {
  const start = (control) => (!isBegun || confirm("End this game and start a new one?")) && ask("POST", "control", { control });
  return [
    choices("Game", games, game, start),
    choices("Level", LEVELS, level, start),
    note(LEVEL_NOTES[level]),
    el("h3.label", "Who plays the songs"),
    choices("Music", MUSIC, music, (from) => ask("POST", "control", { control: `${from}-music` })),
    music === "outside" && note(OUTSIDE_NOTE),
    el("div.choices.plain",
      el("button", { onclick: attempt(() => newGame(hasPlayed)) }, "New game"),
      el("button", { onclick: attempt(undo) }, "Undo last step"),
    ),
  ];
}

async function newGame(hasPlayed) {
  const question = hasPlayed ? "Start a new game with the same players?" : "No game has begun yet. A second new game in a row removes every player. Go on?";
  if (confirm(question)) await ask("POST", "control", { control: "new-game" });
}

async function undo() {
  await ask("POST", "control", { control: "undo" });
  toast("Undone.");
}

function volumePanel(signal, { volume, limits }) {
  const shown = el("output.percent");
  const slider = el("input.grow", {
    type: "range", min: limits.volume[0], max: limits.volume[1], step: 5, "aria-label": "Volume",
    oninput: () => (shown.value = `${slider.value}%`),
    onchange: () => held.set(slider.valueAsNumber),
  });
  const show = (percent) => ([slider.value, shown.value] = [percent, `${percent}%`]);
  const held = heldValue(volume, { show, ...settingAt(["volume"]) });
  followTable(signal, (view) => held.hear(view.volume));
  return panel("Volume", el("div.row", slider, shown));
}

function namesPanel(signal, { names }) {
  const rows = Object.entries(names).map(([seat, name]) => el("div.row", badge(seat), nameInput(signal, seat, name)));
  return panel("Seat names", note("What the box calls each player."), rows);
}

/** A phone's keyboard is often put away, or the phone locked, with the name never entered. */
function nameInput(signal, seat, name) {
  let typing;
  const save = () => {
    clearTimeout(typing);
    held.set(input.value);
  };
  const oninput = () => {
    clearTimeout(typing);
    typing = setTimeout(save, TYPING_MS);
  };
  const about = { "aria-label": `Name of seat ${seat}`, placeholder: `Seat ${seat}`, maxlength: 40, enterkeyhint: "done", autocomplete: "off", dir: "auto" };
  const input = el("input.grow", { oninput, onchange: save, ...about });
  // Setting even the same text would break off a Korean syllable that is being typed.
  const show = (text) => input.value !== text && (input.value = text);
  const held = heldValue(name, { show, ...settingAt(["names", seat], `Seat ${seat}’s name is saved.`) });
  for (const leaving of ["visibilitychange", "pagehide"]) addEventListener(leaving, save, { signal });
  signal.addEventListener("abort", save);
  return input;
}

/** A stepper outlives the counts that it shows, since taps may still be on their way. */
function countSteppers(signal) {
  const [node, steppers] = [el("div.stack"), new Map()];
  followTable(signal, (view) => {
    const seats = view.seats.filter((seat) => seat.playing && seat.count !== null && !view.winners.length);
    const row = ({ seat, name, count }) => {
      const save = (next, base) => ask("POST", "count", { seat, count: next, base: { count: base } });
      steppers.set(seat, stepper(`${view.counts.label}, ${name}`, count, [view.counts.least, 99], { save }));
      return el("div.setting", badge(seat), el("span.grow.clipped", name), steppers.get(seat));
    };
    const draw = () => (seats.length ? [el("h3.label", view.counts.label), seats.map(row), el("hr")] : note("Scores can be corrected here during a game at referee level."));
    keepingFocus(node, () => redraw(node, [view.counts, seats.map(({ seat, name }) => [seat, name])], draw));
    for (const { seat, count } of seats) steppers.get(seat).hear(count);
  });
  return node;
}

function yearForm([song, round]) {
  if (!song) return note("A song’s year can be corrected here once the song has been revealed.");
  const year = yearInput(song.year, { required: true });
  const inDeck = toggle("Correct it in the deck too", null, { checked: true });
  const onsubmit = attempt(async () => {
    await ask("POST", "year", { year: year.valueAsNumber, in_deck: inDeck.control.checked, base: { year: song.year, round } });
    toast(`The year is now ${year.value}.`);
  });
  return el("form.stack", { onsubmit },
    el("h3.label", "The last song"),
    songWords(song),
    inDeck,
    el("div.row", year, el("button.main.grow", "Correct the year")),
  );
}
