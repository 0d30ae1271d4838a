// The guide to the first switch-on. The box says which step it is at, so buttons can answer too.

import { attempt } from "../api.js";
import { badge, el, fill, redraw } from "../dom.js";
import { digits, listed, t } from "../words.js";
import { aimingSteps, viewfinder } from "./camera.js";
import { hitsPanel } from "./hits.js";
import { languagePanel } from "./language.js";
import { networkPanel } from "./network.js";
import { ask, keepingFocus, note, panel, problem, repeat } from "./parts.js";
import { isSpeakerAGuess, speakerPanel } from "./speaker.js";

const BETWEEN_LOOKS_MS = 300;
const STAGES = [
  [t("Language"), ["language", "confirm", "phone"]],
  [t("Speaker"), ["speaker"]],
  [t("Buttons"), ["host", "seats"]],
  [t("Lamps"), ["usual_lamps", "one_lamp", "some_lamps"]],
  [t("Camera"), ["camera"]],
  [t("Music"), ["music"]],
];

/** The box stops searching for its owner's ears while a phone looks. */
export const lookAtGuide = () => ask("POST", "welcome/look", {});

const start = attempt(async () => {
  await ask("PUT", "welcome", {});
  if (location.hash !== "#welcome") location.hash = "welcome";
});

/** The way back into the guide. */
export async function guidePanel() {
  const { can_run: canRun } = await ask("GET", "welcome");
  return canRun && panel(t("Buttons and lamps"),
    el("p", t("Run the guide again after you have moved a lead, or added a button or a lamp. It changes nothing that you skip.")),
    el("button", { value: "start", onclick: start }, t("Start the guide")),
  );
}

export async function welcomeView(signal) {
  const [progress, stage, trouble, pins] = [el("header.heading"), el("div.stack"), el("div.stack"), el("div.stack")];
  const seats = el("div.stack");
  let state, shown, leaving, answers = 0;

  async function answer(what, seat) {
    answers += 1;
    await draw(await ask("POST", "welcome", { question: state.guide.question, answer: what, seat }));
  }

  async function draw(next) {
    state = next;
    const { guide } = state;
    redraw(trouble, [state.problem, guide?.stuck ?? []], troubles);
    redraw(pins, Object.keys(state.mock_pins ?? {}), mockPins);
    for (const button of pins.querySelectorAll("button")) button.dataset.mode = state.mock_pins[button.value];
    keepingFocus(seats, () => redraw(seats, guide && [guide.step, guide.host, guide.seats], () => guide && seatList(guide, answer)));
    const step = STAGES[0][1].includes(guide?.step) ? "language" : (guide?.step ?? "over");
    const key = JSON.stringify([step, step === "camera" && guide.camera, guide?.lamp_round, guide ? null : state.is_due]);
    if (key === shown) return;
    leaving?.abort();
    const own = (leaving = new AbortController());
    shown = key;
    const button = (what, text, kind = "") => el(`button${kind}`, { value: what, onclick: attempt(() => answer(what)) }, text);
    try {
      const drawn = STEPS[step] ? await STEPS[step]({ guide, seats, button, signal: own.signal }) : await ending(state, own.signal);
      if (own.signal.aborted) return;
      fill(progress, STEPS[step] && progressOf(step));
      fill(stage, drawn, STEPS[step] && button("leave", t("Leave the guide"), ".quiet"));
      Object.assign(stage.dataset, { step, round: guide?.lamp_round });
      scrollTo(0, 0);
    } catch (error) {
      // The next look draws it again.
      shown = null;
      throw error;
    }
  }

  async function look() {
    const before = answers;
    const next = await lookAtGuide();
    if (answers === before) await draw(next);
  }

  signal.addEventListener("abort", () => leaving?.abort());
  await look();
  repeat(signal, BETWEEN_LOOKS_MS, look);
  return el("div.stack.wide.guide", progress, trouble, stage, pins);
}

const row = (...buttons) => el("div.choices.plain", buttons);
const skip = (button) => button("skip", t("Skip this step"));
const lampTitle = (guide) => t("Lamps: question {number}", { number: guide.lamp_round });
const lead = (text) => el("p.summary", text);

const STEPS = {
  language: async ({ button }) => [
    await languagePanel(),
    button("yes", t("Go on|to the next step"), ".main"),
    panel(t("Have you a backup?"),
      el("p", t("It brings back your decks and games. Taking its wiring too ends the guide.")),
      el("a.button", { href: "#backup/welcome" }, t("Restore a backup")),
    ),
  ],
  speaker: async ({ button, signal }) => [
    panel(t("Do you hear the box?"), row(button("no", t("No, try another speaker")), button("yes", t("Yes, I hear it"), ".main"))),
    await speakerPanel(signal),
    skip(button),
  ],
  host: ({ button }) => [
    panel(t("Host button"),
      lead(t("Press the button that is to be the host’s.")),
      note(t("The host starts songs and reveals the answers. Any button will do, on any free pin.")),
    ),
    row(skip(button), button("no", t("No host button is wired"))),
  ],
  seats: ({ button, seats }) => [
    panel(t("The players’ buttons"), lead(t("Press each player’s button once, clockwise round the table.")), seats, note(t("Phones and USB buttons join later."))),
    button("yes", t("That is all of them"), ".main"),
    row(skip(button), button("again", t("Start again|with the buttons"))),
  ],
  usual_lamps: ({ button }) => [
    panel(t("Lamps"),
      lead(t("Are the lamps on the pins that the building guide shows?")),
      note(t("Say yes only if you are sure, since the box will then feed those pins. Otherwise it looks for the lamps in a slower way.")),
      row(button("no", t("No, or not sure")), button("yes", t("Yes, they are"), ".main")),
    ),
    button("skip", t("No lamps, or skip")),
  ],
  one_lamp: ({ guide, button, seats }) => [
    panel(lampTitle(guide), lead(t("Which lamp is blinking?")), note(t("Press its button, or tap its seat here.")), seats),
    row(skip(button), button("yes", t("None is blinking"))),
  ],
  some_lamps: ({ guide, button, seats }) => [
    panel(lampTitle(guide),
      lead(t("Which lamps are blinking now?")),
      guide.is_faint && el("p", t("They blink only faintly, so shade them with your hand or dim the room.")),
      note(t("Press each one’s button, or tap its seat here. There may be none. The box asks about five times.")),
      seats,
    ),
    button("yes", t("That is all of them"), ".main"),
    button("skip", t("No lamps, or skip")),
  ],
  camera: ({ guide, button, seats, signal }) => [
    ...CAMERAS[guide.camera](button, signal),
    panel(t("Buttons and lamps"), seats, button("again", t("Learn them again"))),
  ],
  music: async ({ button, signal }) => [
    panel(t("Music"),
      el("p", t("The box has tunes of its own, so you can play at once. Add your songs and print cards under Decks.")),
      button("yes", t("Finish, and play without cards"), ".main"),
      button("no", t("Finish. I have cards")),
    ),
    hitsPanel(),
    await networkPanel(signal),
  ],
};

const CAMERAS = {
  working: (button, signal) => [
    panel(t("Aim and focus"), viewfinder(signal), aimingSteps(), note(t("With no card yet, any QR code will do.")), el("a.button", { href: "#print/classics" }, t("Print cards or a camera stand"))),
    button("yes", t("Go on|to the next step"), ".main"),
  ],
  missing: (button) => [
    panel(t("Camera"), lead(t("The box finds no camera.")), el("p", t("If it has one, switch off and check both ends of its cable. The guide will go on from here."))),
    row(skip(button), button("yes", t("It has no camera"), ".main")),
  ],
  off: (button) => [
    panel(t("Camera"), el("p", t("The camera is turned off in the settings."))),
    row(button("no", t("I have added one")), button("yes", t("Go on|to the next step"), ".main")),
  ],
};

function progressOf(step) {
  const at = STAGES.findIndex(([, steps]) => steps.includes(step));
  const part = ([name], index) => el("li", { "aria-label": name, "aria-current": index === at ? "step" : "false", "data-done": index < at });
  return [
    el("h1", t("Welcome")),
    note(t("Step {number} of {count}: {name}", { number: at + 1, count: STAGES.length, name: STAGES[at][0] })),
    el("ol.stages", STAGES.map(part)),
  ];
}

function seatList({ step, host, seats }, answer) {
  const pinWords = (pin) => el("bdi", { dir: "ltr", translate: "no" }, `GPIO ${digits(pin)}`);
  const name = (seat) => t("Seat {seat}", { seat });
  if (step === "one_lamp" || step === "some_lamps") {
    const choice = ({ marked, lamp }, index) =>
      el("button", { "aria-pressed": marked, disabled: lamp !== null, onclick: attempt(() => answer("seat", index + 1)) }, name(index + 1), lamp !== null && " ✓");
    return el("div.tools", seats.map(choice));
  }
  const lampWords = (lamp) => (lamp === null ? t("No lamp") : t("Lamp on {pin}", { pin: pinWords(lamp) }));
  const line = (seat, words, pin, lamp) => el("li.setting", badge(seat), el("span.grow", el("span", words), lamp && el("span.note", lamp)), el("span.tag", pinWords(pin)));
  const lines = [
    host !== null && line(0, t("Host button"), host),
    ...seats.map(({ button, lamp }, index) => line(index + 1, name(index + 1), button, step === "camera" && lampWords(lamp))),
  ];
  return lines.some(Boolean) ? el("ul.list", { "aria-live": "polite" }, lines) : note(t("No wired button so far."));
}

function troubles([unsaved, stuck]) {
  return [
    unsaved && problem(t("That could not be saved: {reason}", { reason: unsaved })),
    stuck.length > 0 && problem(t("A button on GPIO {pins} reads as pressed all the time. Switch off, free it or move its lead to the NO tab, and run the guide again.", { pins: listed(stuck.map((pin) => digits(pin))) })),
  ];
}

async function ending({ is_due: isDue, can_run: canRun }, signal) {
  const again = canRun && el(isDue ? "button.main" : "button", { onclick: start }, t("Start the guide"));
  if (isDue) return panel(t("Welcome"), el("p", t("The guide has stepped aside for the game.")), again);
  // A restore can end the guide before the speaker's step, and a mute box could not be paired again.
  const doubt = (await isSpeakerAGuess()) && [problem(t("Play a test sound before you go on, since the box has only guessed its speaker.")), await speakerPanel(signal)];
  return [doubt, panel(t("The box is ready"),
    el("p", t("Everyone taps their button to join. A phone can be a button too.")),
    el("a.button.main", { href: "#decks" }, t("Add songs and print cards")),
    el("a.button", { href: "#seats" }, t("Name the seats, or invite phones")),
    again,
  )];
}

/** A developer's stand-in for the buttons and lamps. */
function mockPins(numbers) {
  const pin = (number) => {
    let [isDown, moves] = [false, Promise.resolve()];
    const move = (down) => {
      if (down === isDown) return;
      isDown = down;
      moves = moves.then(attempt(() => ask("POST", "welcome/mock-pin", { pin: Number(number), down })));
    };
    const key = (down) => (event) => [" ", "Enter"].includes(event.key) && move(down);
    const [press, lift] = [() => move(true), () => move(false)];
    return el("button", { value: number, "aria-label": `GPIO ${number}`, translate: "no", onpointerdown: press, onpointerup: lift, onpointerleave: lift, onkeydown: key(true), onkeyup: key(false) }, number);
  };
  return numbers.length > 0 && panel(t("Mock pins"), note(t("Tap or hold a pin to press a button on it. A pin that is being lit blinks here.")), el("div.pins", numbers.map(pin)));
}
