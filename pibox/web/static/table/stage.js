// The one thing that the table should be looking at.

import { badge, el } from "../dom.js";
import { capital, counted, span } from "../words.js";
import { cube } from "./cube.js";
import { CLOSE_US } from "./finish.js";

export function stage({ stage, round, winners, seats, paused }) {
  if (winners.length) return [headline(`★ ${stage.headline}`, "winner"), round?.song && lastSong(round.song)];
  const placing = stage.timeline_of && timeline(seats[stage.timeline_of - 1].timeline, round.gaps);
  if (!stage.headline) return [song(round.song, stage.facts, placing), placing];
  if (placing) return [headline(stage.headline, "modest"), placing];
  const isOpen = round && round.step !== "over";
  return [bars(paused || !isOpen), headline(stage.headline), isOpen && (cubes(round) ?? closeCall(round))];
}

function headline(text, kind = "plain") {
  return el(`h2.headline.${kind}`, { "--letters": text.length }, text);
}

function bars(isStill) {
  const heights = [3, 6, 9, 5, 10, 7, 4, 8, 5];
  const each = heights.map((height, index) => el("i", { "--height": height, "--index": index }));
  return el(isStill ? "div.bars.still" : "div.bars", { "aria-hidden": true }, each);
}

function cubes(round) {
  if (!round.cubes_left || round.step !== "race") return null;
  const left = Array.from({ length: round.cubes_left }, cube);
  return el("p.cubes-left", left, `${counted(round.cubes_left, "cube")} left`);
}

function closeCall({ presses, last, marks }) {
  // Once the first has been wrong, the headline is no longer about who won the race.
  if (marks[presses[0]?.seat]) return null;
  const decider = last.length ? presses.find((press) => press.rank === null) : presses[1];
  if (decider?.tied) return el("p.close-call", "Too close to tell, so the box drew lots");
  return decider && decider.margin_us < CLOSE_US && el("p.close-call", "by", el("b", span(Math.abs(decider.margin_us))));
}

function song({ title, artist, year }, facts, isBrief) {
  const chips = Object.entries(facts).map(([name, values]) => el("li", el("span.soft", `${capital(name)} `), values.join(", ")));
  return el("div.song",
    headline(title, isBrief ? "modest" : "plain"),
    el("p.artist", el("span", artist), year && el("b.year", year)),
    el("ul.facts", chips),
  );
}

function lastSong({ title, artist, year }) {
  return el("p.artist.soft", el("span", [title, artist, year].filter(Boolean).join(" · ")));
}

function timeline(years, gaps) {
  const gap = (number) => {
    const seat = Object.keys(gaps).find((each) => gaps[each] === number);
    const taken = seat && { "data-seat": seat };
    return el(seat ? "li.gap.taken" : "li.gap", taken || {}, seat ? badge(Number(seat)) : `${number}×`);
  };
  const cards = years.flatMap((year, index) => [el("li.year", year), gap(index + 2)]);
  return el("ol.timeline", { "aria-label": "The timeline and its gaps", "--cards": years.length }, gap(1), cards);
}
