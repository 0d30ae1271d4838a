// The whole table, drawn from one `table` message and nothing else.

import { el, fill, redraw } from "../dom.js";
import { LEVELS } from "../words.js";
import { finish, reactions } from "./finish.js";
import { fit } from "./fit.js";
import { seatCard } from "./seats.js";
import { stage } from "./stage.js";

export function tableScreen(root) {
  const parts = {
    head: el("header.table-head"),
    faults: el("ul.faults", { "aria-label": "Faults", "aria-live": "polite" }),
    stage: el("section.stage", { "aria-live": "polite" }),
    seats: el("ol.seats", { "aria-label": "Seats" }),
    finish: el("section.finish"),
    foot: el("footer.table-foot"),
  };
  root.classList.add("table");
  fill(root, Object.values(parts));
  const fitAll = () => [parts.foot, parts.finish, parts.stage].forEach(fit);
  new ResizeObserver(fitAll).observe(root);
  return (view) => {
    const nameOf = (seat) => view.seats[seat - 1].name;
    const playing = view.seats.filter((seat) => seat.playing);
    root.dataset.step = view.winners.length ? "won" : (view.round?.step ?? "waiting");
    parts.seats.dataset.count = playing.length;
    parts.seats.style.setProperty("--count", playing.length);
    swap(parts.head, head(view));
    const faults = view.faults.filter((fault) => fault.text !== view.warning);
    swap(parts.faults, faults.map((fault) => el("li", `⚠ ${fault.text}`)));
    swap(parts.stage, stage(view));
    swap(parts.seats, playing.map(seatCard));
    swap(parts.finish, view.winners.length ? reactions(view, nameOf) : finish(view, nameOf));
    redraw(parts.foot, [view.next, view.said, view.warning], foot);
    fitAll();
  };
}

/** Keeps each child that has not changed, so that only what is new is animated. */
function swap(parent, children) {
  const wanted = children.filter(Boolean);
  wanted.forEach((child, index) => {
    const shown = parent.children[index];
    if (!shown) parent.append(child);
    else if (!shown.isEqualNode(child)) shown.replaceWith(child);
  });
  while (parent.children.length > wanted.length) parent.lastChild.remove();
}

function head(view) {
  return [
    el("a.brand", { href: "/setup", title: "Set-up" }, el("img", { src: "/static/icon.svg", alt: "" }), "pibox"),
    el("h1", view.title, el("span.soft", ` · ${LEVELS[view.level]}`)),
    el("p.round", view.round && `Round ${view.round.number}`),
  ];
}

function foot([next, said, warning]) {
  return [
    el("p.next", next),
    warning ? el("p.warning", { role: "alert" }, `⚠ ${warning}`) : el("p.said", said && `“${said}”`),
  ];
}
