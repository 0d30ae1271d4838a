// House rules. Each is saved as it is changed.

import { attempt, toast } from "../api.js";
import { el, fill } from "../dom.js";
import { ask, column, keepingFocus, note, panel, setting, stepper, toggle } from "./parts.js";

export async function rulesView() {
  let settings = await ask("GET", "settings");
  const lists = (await ask("GET", "games")).games.map((game) => [game, el("div.stack")]);

  async function save(rule, value) {
    try {
      settings = await ask("PATCH", "settings", { rules: { [rule]: value } });
      toast("Saved.");
    } finally {
      // After a refusal too, so that no switch shows what the box does not hold.
      draw();
    }
  }

  function row([rule, { label, help }]) {
    const value = settings.rules[rule];
    if (typeof value !== "boolean") return setting("div", label, help, stepper(label, value, settings.limits[rule], (next) => save(rule, next)));
    return toggle(label, help, { checked: value, "aria-label": label, onchange: attempt(({ target }) => save(rule, target.checked)) });
  }

  function draw() {
    for (const [game, list] of lists) keepingFocus(list, () => fill(list, Object.entries(game.rules).map(row)));
  }

  draw();
  return [
    el("header.heading", el("h1", "House rules"), note("Each change is saved, and in play at once.")),
    lists.map(([game, list]) => column(panel(game.title, list))),
  ];
}
