// One seat's card. Whatever its colour or glow says, its words say too.

import { badge, el } from "../dom.js";
import { counted } from "../words.js";
import { cube } from "./cube.js";

const PLACES = {
  plain: (words) => words,
  cube: (words) => [cube(), words],
  last: (words) => el("strong.last", words),
  out: (words) => el("span.soft", words),
};

export function seatCard(seat) {
  return el("li.seat", { "data-seat": seat.seat, "data-lamp": seat.lamp },
    el("h3", badge(seat.seat), el("span.name", seat.name)),
    el("p.place", seat.place && PLACES[seat.place_kind](seat.place)),
    seat.score && holding(seat),
    el("p.tags", seat.tags.map((tag) => el("span.mark", tag)), seat.role && el("span", seat.role)),
  );
}

function holding({ score, hand, timeline, tokens }) {
  return el("div.holding",
    el("b", score),
    hand !== null && el("span.backs", Array.from({ length: Math.min(hand, 12) }, () => el("i"))),
    tokens !== null && el("span.tokens", { title: counted(tokens, "token") }, el("i"), tokens),
    timeline && el("ol.years", timeline.map((year) => el("li", year))),
  );
}
