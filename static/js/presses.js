// One press is one action. A double tap, a held key, or a tap on a control that has only just
// appeared is ignored.
import { notify } from "./notice.js";
import { TUMBLE_MS, catchDie, dieIsInTheAir, on, table, throwDie } from "./stage.js";

const ANSWER_MS = 5000;
const CONTROLS = "button, a";

let coolingDown = false;
let awaitingMove = false;
let answerTimer;

const isBusy = () => coolingDown || awaitingMove;

function mark() {
  for (const control of table.querySelectorAll(CONTROLS)) {
    if (isBusy() || control.matches(".unavailable")) control.setAttribute("aria-disabled", "true");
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
  if (isBusy() || control.matches(".unavailable")) {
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

// The second tap of a double tap on the page before.
if (performance.now() < TUMBLE_MS) coolDown(TUMBLE_MS - performance.now());
