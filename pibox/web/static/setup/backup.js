// Downloading a backup, restoring one, and taking a restore back.

import { attempt, toast } from "../api.js";
import { el, fill } from "../dom.js";
import { counted } from "../words.js";
import { ask, column, heading, note, panel, problem, redrawView, toggle, working } from "./parts.js";

const GO_BACK = "Go back to before that restore? The restored decks, your changes to them and the settings and games since will be lost.";
const FIRST_MEMBER = "pibox-backup.json";

const when = (seconds) => new Date(1000 * seconds).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
const size = (bytes) => (bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${(bytes / 1e9).toFixed(1)} GB`);

export async function backupView() {
  const box = await ask("GET", "backup");
  return [
    heading("#decks", "Decks", "Backup"),
    column(box.waiting ? consentPanel(box.waiting) : downloadPanel(box)),
    !box.waiting && column(restorePanel(), box.restored_s !== null && wayBackPanel(box.restored_s)),
  ];
}

function downloadPanel(box) {
  const link = el("a.button.main", { href: "/api/setup/backup/file", download: true }, "Download the backup");
  const onchange = (event) => (link.search = `music=${event.target.checked}`);
  return panel("Back up",
    el("p", `One file with ${counted(box.decks, "deck")} of your own, your corrections, bound cards, settings and games.`),
    box.music_files > 0 && toggle("With the music", `${counted(box.music_files, "file")}, ${size(box.music_bytes)}`, { onchange }),
    box.notes.map((text) => note(text)),
    link,
  );
}

function restorePanel() {
  const progress = el("div.stack");
  const input = el("input", { type: "file", onchange: () => input.files.length && choose(input.files[0]) });
  const button = el("label.button", "Choose a backup", input);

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

  return panel("Restore", el("p", "You will see what it would replace before anything changes."), button, progress);
}

/** By XMLHttpRequest, since `fetch` tells nothing of an upload's progress. */
async function send(file, progress) {
  // A browser that is still sending shows no reply, so a wrong file goes only as far as its start.
  const isBackup = (await file.slice(0, FIRST_MEMBER.length).text()) === FIRST_MEMBER;
  const bar = el("progress", { max: file.size, value: 0, "aria-label": "Sent so far" });
  fill(progress, working("Sending and checking the backup…"), bar);
  const request = new XMLHttpRequest();
  request.upload.onprogress = (event) => (bar.value = event.loaded);
  request.open("PUT", "/api/setup/restore");
  request.responseType = "json";
  request.send(isBackup ? file : file.slice(0, 4096));
  await new Promise((resolve) => (request.onloadend = resolve));
  if (request.status === 401) location.reload();
  if (request.status !== 200) throw new Error(request.response?.error ?? "The upload broke off. Nothing was changed. Try it again.");
}

function consentPanel(waiting) {
  const lines = (texts) => el("ul.stack", texts.map((text) => el("li.note", text)));
  const wiring = toggle("Take its wiring too", "Its buttons and lamps are on other pins. Choose this only for the same box with a new card, then switch it off and on.");
  const status = el("div.stack");
  const restore = attempt(async () => {
    fill(status, working("Restoring…"));
    try {
      await ask("POST", "restore", { id: waiting.id, wiring: wiring.control.checked });
      toast("The backup is restored.");
    } finally {
      redrawView();
    }
  });
  const cancel = attempt(() => ask("DELETE", "restore").then(redrawView));
  return panel(`Restore the backup of ${when(waiting.made_s)}?`,
    el("h3", "It holds"), lines(waiting.brings),
    el("h3", "It replaces"), lines(waiting.replaces.length ? waiting.replaces : ["Nothing."]),
    waiting.notes.map(problem),
    waiting.has_other_wiring && wiring,
    el("p", "You can take it back afterwards."),
    el("div.choices.plain", el("button", { onclick: cancel }, "Cancel"), el("button.main", { onclick: restore }, "Restore")),
    status,
  );
}

function wayBackPanel(restoredS) {
  const goBack = attempt(async () => {
    if (!confirm(GO_BACK)) return;
    try {
      await ask("POST", "restore/undo", { restored_s: restoredS });
      toast("The box is as it was before the restore.");
    } finally {
      redrawView();
    }
  });
  return panel("The last restore",
    el("p", `The box has kept what it held before the restore of ${when(restoredS)}.`),
    el("button.danger", { onclick: goBack }, "Take the restore back"),
  );
}
