// `pibox doctor`, worst news first.

import { attempt } from "../api.js";
import { el, fill } from "../dom.js";
import { capital, counted } from "../words.js";
import { ask, panel, problem, working } from "./parts.js";

const VERDICTS = { fault: ["✕", "Fault"], warning: ["!", "Warning"], ok: ["✓", "Good"], skipped: ["–", "Skipped"] };
const NAMES = { gpio: "Buttons and lamps", wifi: "Wi-Fi" };

export function doctorView() {
  const report = el("div.stack");
  const again = el("button", { onclick: attempt(examine) }, "Check again");

  async function examine() {
    again.hidden = true;
    fill(report, working("Checking the box…"));
    fill(report, await ask("GET", "doctor").then(drawReport, (error) => problem(error.message)));
    again.hidden = false;
  }

  examine();
  return el("div.column.wide", panel("Doctor", report, again));
}

function drawReport({ findings, faults }) {
  const having = (status) => findings.filter((each) => each.status === status);
  const troubles = ["fault", "warning"].filter((status) => having(status).length).map((status) => counted(having(status).length, status));
  return [
    el("p.summary", troubles.length ? `${troubles.join(" and ")}.` : "All is well."),
    el("ul.findings", Object.keys(VERDICTS).flatMap(having).map(drawFinding)),
    faults.length > 0 && [el("h3.label", "Lately reported by the box"), faults.map((text) => el("p.note", text))],
  ];
}

export function drawFinding({ check, status, text, cure }) {
  const [sign, word] = VERDICTS[status];
  return el("li", { "data-status": status },
    el("span.sign", { role: "img", "aria-label": word }, sign),
    el("div", el("strong", NAMES[check] ?? capital(check)), el("p.note", withCode(text)), cure && el("p.cure", withCode(cure))),
  );
}

const withCode = (text) => text.split(/`([^`]+)`/).map((part, index) => (index % 2 ? el("code", part) : part));
