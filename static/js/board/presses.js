// One press is one action. A double tap, a held key, or a tap on a control that has only just
// appeared is ignored.
import { notify } from "../site/notice.js";
import { TUMBLE_MS, board, catchDie, dieIsInTheAir, on, table, throwDie } from "./stage.js";

const ANSWER_MS = 5000;
const HAND_OVER_MS = 1000;
const CONTROLS = "button, a";

let coolingDown = false;
let awaitingMove = false;
let answerTimer;

const isIgnored = (control) =>
  coolingDown || awaitingMove || control.matches(".unavailable, [data-handing-over] .controls *");

function mark() {
  for (const control of table.querySelectorAll(CONTROLS)) {
    if (isIgnored(control)) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
  }
}

function coolDown(milliseconds) {
  coolingDown = true;
  mark();
  setTimeout(() => {
    coolingDown = false;
    mark();
  }, milliseconds);
}

// The buttons under the player's thumb now mean something else: Rematch, or the next child's Roll.
function handOver() {
  table.toggleAttribute("data-handing-over", true);
  mark();
  setTimeout(() => {
    table.removeAttribute("data-handing-over");
    mark();
  }, HAND_OVER_MS);
}

function stopWaiting() {
  clearTimeout(answerTimer);
  awaitingMove = false;
  mark();
}

function giveUp() {
  catchDie();
  stopWaiting();
}

function press(event) {
  const control = event.target.closest(CONTROLS);
  if (!control) return;
  if (isIgnored(control)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  notify("");
  if (control.matches("#roll, #hold")) {
    awaitingMove = true;
    answerTimer = setTimeout(giveUp, ANSWER_MS);
    if (control.id === "roll") throwDie();
  }
  coolDown(TUMBLE_MS - 10); // over just before the die lands
}

table.addEventListener("click", press, { capture: true });
table.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

on("morphed", mark);
on("shown", ({ detail }) => (detail.moved || !dieIsInTheAir()) && stopWaiting());
on("failed", giveUp);
on("moved", ({ detail: { event, before } }) => {
  const now = board().dataset;
  const isPassedOn = "yourTurn" in before && "yourTurn" in now && before.toMove !== now.toMove;
  if (event === "win" || isPassedOn) handOver();
});

// The second tap of a double tap on the page before.
if (performance.now() < TUMBLE_MS) coolDown(TUMBLE_MS - performance.now());
