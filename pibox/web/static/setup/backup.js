// Downloading a backup, restoring one, and taking a restore back.

import { attempt, toast, upload } from "../api.js";
import { el, fill } from "../dom.js";
import { digits, t } from "../words.js";
import { ask, column, heading, note, panel, problem, redrawView, repeat, toggle, working } from "./parts.js";
import { lookAtGuide } from "./welcome.js";

const GO_BACK = t("Go back to before that restore? The restored decks, your changes to them and the settings and games since will be lost.");
const FIRST_MEMBER = "pibox-backup.json";

// A browser that speaks the box's language also knows its country's way with dates.
const locales = () => [...navigator.languages.filter((tag) => tag.split("-")[0] === document.documentElement.lang), document.documentElement.lang];
const when = (seconds) => new Date(1000 * seconds).toLocaleString(locales(), { dateStyle: "medium", timeStyle: "short" });
const size = (bytes) => (bytes < 1e9 ? t("{number} MB", { number: Math.ceil(bytes / 1e6) }) : t("{number} GB", { number: digits(bytes / 1e9, 1) }));

/** `#backup/welcome` is the restore that the guide offers. */
export async function backupView(signal, from) {
  const [box, { is_due: isNewBox }] = await Promise.all([ask("GET", "backup"), ask("GET", "welcome")]);
  if (from === "welcome") {
    repeat(signal, 5000, lookAtGuide);
    return [heading("#welcome", t("Welcome"), t("Backup")), column(box.waiting ? consentPanel(box.waiting, isNewBox, isNewBox && box.waiting.has_own_pins) : restorePanel())];
  }
  return [
    heading("#decks", t("Decks"), t("Backup")),
    column(box.waiting ? consentPanel(box.waiting, isNewBox, false) : downloadPanel(box)),
    !box.waiting && column(restorePanel(), box.restored_s !== null && wayBackPanel(box.restored_s)),
  ];
}

function downloadPanel(box) {
  const link = el("a.button.main", { href: "/api/setup/backup/file", download: true }, t("Download the backup"));
  const onchange = (event) => (link.search = `music=${event.target.checked}`);
  return panel(t("Back up|make a backup"),
    el("p", t([
      "One file with {count} deck of your own, your corrections, bound cards, settings and games.",
      "One file with {count} decks of your own, your corrections, bound cards, settings and games.",
    ], { count: box.decks })),
    box.music_files > 0 && toggle(t("With the music"), t(["{count} file, {size}", "{count} files, {size}"], { count: box.music_files, size: size(box.music_bytes) }), { onchange }),
    box.notes.map((text) => note(text)),
    link,
  );
}

function restorePanel() {
  const progress = el("div.stack");
  const input = el("input", { type: "file", onchange: () => input.files.length && choose(input.files[0]) });
  const button = el("label.button", t("Choose a backup"), input);

  async function choose(file) {
    const stay = (event) => event.preventDefault();
    addEventListener("beforeunload", stay);
    button.hidden = true;
    try {
      await send(file, progress);
      redrawView();
    } catch (error) {
      fill(progress, problem(error.message));
      progress.scrollIntoView({ block: "center" });
    } finally {
      removeEventListener("beforeunload", stay);
      button.hidden = false;
      input.value = "";
    }
  }

  return panel(t("Restore"), el("p", t("You will see what it would replace before anything changes.")), button, progress);
}

async function send(file, progress) {
  // A browser that is still sending shows no reply, so a wrong file goes only as far as its start.
  const isBackup = (await file.slice(0, FIRST_MEMBER.length).text()) === FIRST_MEMBER;
  const bar = el("progress", { max: file.size, value: 0, "aria-label": t("Sent so far") });
  fill(progress, working(t("Sending and checking the backup…")), bar);
  try {
    await upload("setup/restore", isBackup ? file : file.slice(0, 4096), (sent) => (bar.value = sent), new AbortController().signal);
  } catch (error) {
    throw error.status ? error : new Error(t("The upload broke off. Nothing was changed. Try it again."));
  }
}

function consentPanel(waiting, isNewBox, isUpgrade) {
  const lines = (texts) => el("ul.stack", texts.map((text) => el("li.note", text)));
  const wiring = toggle(t("Take its wiring too"), t("Its pins, its speaker and its camera’s settings. Choose this only for the same box with a new card."), { checked: isUpgrade });
  const status = el("div.stack");
  const restore = attempt(async () => {
    fill(status, working(t("Restoring…")));
    const from = location.hash;
    // Beforehand, since a backup in another language makes the page load again.
    if (from === "#backup/welcome") history.replaceState(null, "", "#welcome");
    try {
      await ask("POST", "restore", { id: waiting.id, wiring: wiring.control.checked });
      toast(t("The backup is restored."));
    } catch (error) {
      history.replaceState(null, "", from);
      throw error;
    } finally {
      redrawView();
    }
  });
  const cancel = attempt(() => ask("DELETE", "restore").then(redrawView));
  return panel(t("Restore the backup of {date}?", { date: when(waiting.made_s) }),
    el("h3", t("It holds|a backup; a list follows")), lines(waiting.brings),
    el("h3", t("It replaces|a backup; a list follows")), lines(waiting.replaces.length ? waiting.replaces : [t("Nothing.")]),
    waiting.notes.map(problem),
    (waiting.has_other_wiring || isNewBox) && wiring,
    isNewBox && note(t("No backup holds Wi-Fi passwords, paired phones, or the seats of phones and USB buttons.")),
    el("p", t("You can take it back afterwards.")),
    el("div.choices.plain", el("button", { onclick: cancel }, t("Cancel")), el("button.main", { onclick: restore }, t("Restore"))),
    status,
  );
}

function wayBackPanel(restoredS) {
  const goBack = attempt(async () => {
    if (!confirm(GO_BACK)) return;
    try {
      await ask("POST", "restore/undo", { restored_s: restoredS });
      toast(t("The box is as it was before the restore."));
    } finally {
      redrawView();
    }
  });
  return panel(t("The last restore"),
    el("p", t("The box has kept what it held before the restore of {date}.", { date: when(restoredS) })),
    el("button.danger", { onclick: goBack }, t("Take the restore back")),
  );
}
