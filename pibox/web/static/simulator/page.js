import { api, toast } from "../api.js";
import { byId, el, redraw } from "../dom.js";
import { whenPaired } from "../pairing.js";
import { connect } from "../socket.js";
import { tableScreen } from "../table/table.js";
import { LEVELS } from "../words.js";
import { botsPanel } from "./bots.js";
import { buttonPanel } from "./buttons.js";
import { pilePanel } from "./pile.js";
import { speaker } from "./sound.js";
import { drawTrace } from "./trace.js";

await whenPaired();

const send = connect("/api/simulator", {
  open: () => sound.reconnected(),
  // A box that has been restarted wants its code again, and a socket cannot tell why it closed.
  close: () => api("GET", "pair").then(({ paired, simulator }) => (paired && simulator) || location.reload(), () => {}),
  binary: (samples) => sound.play(samples),
  error: ({ error }) => toast(error, true),
  pile: (view) => pile.stock(view),
  box(view) {
    buttons.mirror(view);
    pile.mirror(view);
    sound.mirror(view);
    drawBots(view.bots);
    drawTrace(byId("trace"), view.trace);
  },
});
const buttons = buttonPanel(byId("buttons"), send);
const pile = pilePanel(send);
const sound = speaker(byId("sound"), send);
const drawBots = botsPanel(send);
const drawTable = tableScreen(byId("table"));

const mode = byId("mode");
mode.addEventListener("change", () => {
  const [game, level] = mode.value.split(" ");
  send({ type: "mode", game, level });
  mode.blur();
});

connect("/api/table", {
  table(view) {
    drawTable(view);
    buttons.label(view.seats);
    redraw(mode, view.games, modes);
    mode.value = `${view.game} ${view.level}`;
  },
});

function modes(games) {
  return Object.entries(games).map(([game, title]) =>
    Object.entries(LEVELS).map(([level, name]) => el("option", { value: `${game} ${level}` }, `${title} · ${name}`)),
  );
}
