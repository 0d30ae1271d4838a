// The cards to hold up. The box draws the song card, so this page never learns which it is.

import { api, attempt, toast } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { capital, counted } from "../words.js";
import { isOurs } from "./keys.js";

const KINDS = { control: "Control cards", match: "Match Cards", action: "Action Cards" };

export function pilePanel(send) {
  const [deck, cards, next, photo] = ["deck", "cards", "next-song", "photo"].map(byId);
  const show = (code) => send({ type: "show", code, for_s: byId("insist").checked ? 3 : 0.5 });

  next.addEventListener("click", () => show(null));
  addEventListener("keydown", (event) => {
    if (event.code === "KeyN" && !event.repeat && isOurs(event)) next.click();
  });
  deck.addEventListener("change", () => {
    send({ type: "deck", deck: deck.selectedIndex });
    deck.blur();
  });
  byId("other-card").addEventListener("submit", attempt(() => show(cards.value)));
  photo.addEventListener("change", attempt(async () => {
    const [file] = photo.files;
    if (!file) return;
    photo.value = "";
    const { found } = await api("POST", "simulator/photo", file);
    toast(found ? `Found ${counted(found, "code")}.` : "No code found. Try a sharper photo.", !found);
  }));

  return {
    stock(view) {
      fill(deck, view.decks.map((name, index) => el("option", { selected: index === view.deck }, name)));
      const prompt = el("option", { value: "" }, "Another card…");
      fill(cards, prompt, Object.entries(KINDS).map(([kind, label]) =>
        el("optgroup", { label }, view.cards.filter((card) => card.kind === kind).map((card) => option(card, view.games))),
      ));
    },
    mirror(view) {
      next.classList.toggle("held-up", view.card_in_view);
      next.disabled = view.bots.playing;
    },
  };
}

function option({ kind, label, code }, games) {
  return el("option", { value: code }, kind === "control" ? (games[label] ?? capital(label.replaceAll("-", " "))) : label);
}
