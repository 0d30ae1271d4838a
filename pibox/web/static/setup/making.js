// A deck being made: how far it is, playing and printing it, and finding its music and years.

import { attempt } from "../api.js";
import { el, fill, redraw } from "../dom.js";
import { counted } from "../words.js";
import { missingPanels } from "./missing.js";
import { DEEZER_TERMS, contactField } from "./newdeck.js";
import { ask, column, deckPath, field, heading, linkTo, note, panel, problem, repeat, toggle, working } from "./parts.js";
import { addMusicButton, sendings, skippedFiles, wasCutShort } from "./upload.js";

const STEPS = {
  list: "Reading the songs",
  files: "Matching your music",
  previews: "Finding previews",
  dates: "Finding missing years",
  loudness: "Measuring loudness",
  years: "Checking the years",
};
const WHOLE_GAME = ["songs", "match", "controls", "tokens", "guide"];

export async function makingView(signal, id) {
  const deck = { id };
  const [title, status, bar, play, print, notes] = [el("span"), ...Array.from({ length: 5 }, () => el("div.stack"))];
  const [{ accepts }, first] = await Promise.all([ask("GET", "decks"), ask("GET", `${deckPath(deck)}/making`)]);
  const missing = missingPanels(deck, refresh);
  const tools = toolsPanel(deck, accepts, first.has_contact, order);
  const ready = panel("Play", play, print);
  let [asked, drawn] = [0, 0];

  async function refresh() {
    const [turn, wasSending] = [++asked, sendings.has(id)];
    const reply = await ask("GET", `${deckPath(deck)}/making`);
    // A reply from before the order was taken would tell of the deck's last making.
    if (turn > drawn && wasSending === sendings.has(id)) draw(reply, (drawn = turn));
  }

  async function order(method, body) {
    await ask(method, `${deckPath(deck)}/making`, body);
    await refresh();
    scrollTo(0, 0);
  }

  function draw({ making, name, in_play: isInPlay, drawn: isDrawn }) {
    const sending = sendings.get(id);
    const survey = isInPlay && making?.survey;
    title.textContent = deck.name = name ?? sending?.name ?? making?.name ?? id;
    if (sending) redraw(status, [sending.error, sending.total], () => sendingStatus(sending));
    else redraw(status, [making && { ...making, progress: null }, isInPlay], () => makingStatus(deck, making, isInPlay, order));
    redraw(bar, sending ? !sending.error && inBytes(sending) : making?.stage === "working" && inSteps(making), progressBar);
    redraw(play, [isDrawn, Boolean(making?.starts_play)], ([isOn, isComing]) => (isComing ? working("Putting it in play…") : playControls(deck, isOn, refresh)));
    redraw(print, [survey?.playable, making?.todo.includes("years"), making?.years], () => printControls(deck, making));
    redraw(notes, [...(skippedFiles.get(id) ?? []), ...((!sending && making?.notes) || [])], notesPanel);
    missing.draw(survey && making);
    ready.hidden = !survey?.playable;
    tools.hidden = !isInPlay || Boolean(sending);
  }

  draw(first);
  repeat(signal, 500, refresh);
  return [heading("#decks", "Decks", title), column(panel("Progress", bar, status), ready, notes), column(missing, tools)];
}

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
const inBytes = ({ sent, total }) => ({ done: sent, total, words: total ? `${megabytes(sent)} of ${megabytes(total)} MB` : "" });
const inSteps = ({ progress }) => progress && { ...progress, words: `${progress.step}: ${progress.done} of ${progress.total}` };
const progressBar = (now) => now?.words && [el("progress", { max: now.total, value: now.done }), note(now.words)];
const notesPanel = (lines) => lines.length > 0 && panel("Notes", el("ul.lines", lines.map((text) => el("li.note", text))));
const button = (selector, text, work) => el(selector, { onclick: attempt(work) }, text);

function sendingStatus(sending) {
  const giveUp = button("button", sending.error ? "Give up" : "Stop", async () => {
    await sending.giveUp();
    location.hash = "decks";
  });
  if (!sending.error) return [working(sending.total ? "Uploading… Keep this page open." : "Starting…"), giveUp];
  return [problem(sending.error), el("div.choices.plain", el("button.main", { onclick: sending.send }, "Try again"), giveUp)];
}

function makingStatus(deck, making, isInPlay, order) {
  if (!making && wasCutShort(deck)) return problem("The upload was cut short. Choose the same files again, and it goes on from where it was.");
  if (!making) return note(isInPlay ? "Choose what to find for this deck." : "Nothing is being made under this name.");
  const { stage, survey, setbacks } = making;
  const giveUp = button("button", "Give up", async () => {
    await order("DELETE");
    location.hash = "decks";
  });
  const goOn = (text) => button("button.main", text, () => order("PATCH", { stopped: false }));
  if (stage === "asking") return [question(making.question, (answer) => order("PATCH", { answer })), giveUp];
  if (stage === "failed") return [problem(Object.values(setbacks).join("\n")), el("div.choices.plain", goOn("Try again"), giveUp)];
  const troubles = [...new Set(Object.values(setbacks))];
  return [
    survey && summary(survey),
    survey && !isInPlay && problem("The deck is saved, but not in play. The box was started with certain decks only, or the doctor knows why."),
    stepList(making),
    troubles.length > 0 && problem(`${troubles.join("\n")} Nothing is lost: what was found is in the deck.`),
    stage === "working" && [note("You can leave this page: the box goes on by itself."), button("button", "Stop", () => order("PATCH", { stopped: true }))],
    stage === "stopped" && [el("p", "Stopped."), el("div.choices.plain", goOn("Go on"), !survey && giveUp)],
    stage === "done" && troubles.length > 0 && goOn("Try again"),
  ];
}

function summary(survey) {
  const from = [[survey.with_file, "from your files"], [survey.with_preview, "from Deezer"], [survey.with_other, "from links or tunes"]];
  return [
    el("p.summary", `${survey.playable} of ${counted(survey.songs, "song")} can be played.`),
    note(from.filter(([count]) => count).map((each) => each.join(" ")).join(" · ")),
  ];
}

function stepList({ stage, done, todo, setbacks }) {
  const rows = Object.entries(STEPS).map(([step, words]) => {
    const row = (status, sign) => el("li", { "data-status": status }, el("span.sign", { "aria-label": status }, sign), words);
    if (stage === "working" && step === todo[0]) return el("li", working(""), `${words}…`);
    if (todo.includes(step)) return row("waiting", "·");
    return step in setbacks ? row("fault", "!") : done.includes(step) && row("ok", "✓");
  });
  return el("ul.findings", { "data-stage": stage }, rows);
}

function question({ field: about, text, answers }, answer) {
  const typed = el("input", { required: true, autocomplete: "off", autocapitalize: "none", placeholder: "de-aaaa0012" });
  const choice = ({ value, label, sample }) => el("li", button("button.item", el("span.words", el("strong", { dir: "auto" }, sample || label), sample && el("span.note", label)), () => answer(value)));
  return [
    el("p", text),
    el("ul.list", answers.map(choice)),
    about === "hitster" && el("form.stack", { onsubmit: attempt(() => answer(typed.value)) }, field("Another box, by its name or a card’s code", typed), el("button", "Use this box")),
  ];
}

function playControls(deck, isOn, refresh) {
  const onchange = attempt(async ({ target }) => {
    const drawn = target.checked;
    target.checked = isOn;
    await ask("PUT", `${deckPath(deck)}/drawn`, { drawn });
    await refresh();
  });
  return [
    toggle("Play it with no cards", "The box draws this deck’s songs", { checked: isOn, onchange }),
    isOn && el("p", "It is in play. Each player taps their button to join, and the host button plays a song."),
  ];
}

function printControls(deck, making) {
  const result = el("div.stack");
  const path = `${deckPath(deck)}/cards`;
  const print = button("button", "Download the cards (PDF)", async () => {
    fill(result, working("Drawing the cards…"));
    const paper = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
    try {
      const { sheets, notes } = await ask("POST", path, { parts: WHOLE_GAME, paper, only_playable: true });
      const again = el("a.button", { href: `/api/setup/${path}`, download: true }, "Download it again");
      fill(result, el("p", `Print it at 100% on ${counted(sheets, "sheet")} of ${paper === "a4" ? "A4" : "Letter"}, on both sides, flipped on the long edge.`), notes.map((text) => note(text)), again);
      again.click();
    } catch (error) {
      fill(result, problem(error.message));
    }
  });
  const warning = making?.todo.includes("years") && " Some years may change until their check has ended.";
  return [print, note("The whole game, with a card for each song that plays.", warning), result, el("a.back", { href: linkTo("print", deck) }, "Other ways to print ›")];
}

function toolsPanel(deck, accepts, hasContact, order) {
  const contact = contactField(hasContact, "Your e-mail");
  const doubtful = toggle("Only missing and doubtful years", "The check takes a second or more for each song");
  const onsubmit = attempt(() => order("POST", { ...contact.read(), years: true, only_doubtful: doubtful.control.checked }));
  return panel("Music and years",
    el("div.tools", addMusicButton(deck, accepts), el("a.button", { href: linkTo("deck", deck) }, "Open the deck")),
    el("hr"),
    note(`For songs with no music, and previews that Deezer has withdrawn. ${DEEZER_TERMS}`),
    button("button", "Agree and find previews", () => order("POST", { previews: true })),
    el("hr"),
    el("form.stack", { onsubmit }, contact, doubtful, el("button", "Check the years")),
    el("hr"),
    note("Gives each of your files the right volume from its first second."),
    button("button", "Measure loudness", () => order("POST", { loudness: true })),
  );
}
