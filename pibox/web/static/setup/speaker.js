// Which speaker the box plays through, and the choice of another.

import { attempt } from "../api.js";
import { el, redraw } from "../dom.js";
import { t } from "../words.js";
import { ask, keepingFocus, panel, problem, repeat, sentences, setting } from "./parts.js";

const BETWEEN_LOOKS_MS = 2000;

const isUnseen = ({ kind, is_seen: isSeen }) => !isSeen && (kind === "i2s" || kind === "jack");

export async function isSpeakerAGuess() {
  const { cards, in_use: inUse, chosen } = await ask("GET", "speaker");
  return chosen === null && cards.some((card) => card.id === inUse && isUnseen(card));
}

export async function speakerPanel(signal) {
  const body = el("div.stack");
  let changes = 0;
  const draw = (sound) => keepingFocus(body, () => redraw(body, { ...sound, changes }, (now) => rows(now, choose)));

  async function look() {
    const before = changes;
    const sound = await ask("GET", "speaker");
    if (changes === before && !body.ariaBusy) draw(sound);
  }

  async function choose(card) {
    body.ariaBusy = "true";
    try {
      await ask("PUT", "speaker", { card });
    } finally {
      // After a refusal, this also puts the mark back.
      [body.ariaBusy, changes] = [null, changes + 1];
      await look();
    }
  }

  await look();
  repeat(signal, BETWEEN_LOOKS_MS, look);
  return panel(t("Speaker"), body);
}

function rows({ cards, in_use: inUse, chosen, is_playing: isPlaying }, choose) {
  const card = cards.find(({ id }) => id === inUse);
  const option = (id, label, help) =>
    setting("label", label, help, el("input", { type: "radio", name: "speaker", "aria-label": label, checked: id === chosen, onchange: () => attempt(() => choose(id))() }));
  const unseen = t("The box cannot tell whether anything is connected.");
  return [
    isPlaying
      ? el("p", { role: "status" }, card ? t("In use: {name}", { name: el("strong.stack", el("bdi", card.name)) }) : t("The box plays through this computer’s own sound output."))
      : problem(sentences(t("The box has no speaker."), cards.length ? t("Plug one in, or choose another here.") : t("Plug in a speaker."))),
    isPlaying && chosen?.match(/^\w+:\S+$/) && card && inUse !== chosen && problem(t("The chosen speaker is missing, so another stands in.")),
    (cards.length > 0 || chosen !== null) && el("div.stack", { role: "radiogroup", "aria-label": t("Speaker") },
      option(null, t("Let the box choose"), t("It prefers a USB speaker, and moves to one that you plug in.")),
      cards.map((each) => option(each.id, each.name, isUnseen(each) && unseen)),
    ),
    isPlaying && el("button", { type: "button", onclick: attempt(() => ask("POST", "speaker/test", {})) }, t("Play a test sound")),
  ];
}
