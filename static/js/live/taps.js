// A double tap, a held key, or a tap on a control that has just taken another's place is ignored.
import { dismiss, dismissIfRead } from "../site/notice.js";
import "./forms.js"; // which marks what is pending, before this looks
import { pending, pendingMoves } from "./presses.js";
import { TUMBLE_MS, hasOwnDie, on, table } from "./stage.js";

const COOL_DOWN_MS = TUMBLE_MS - 10; // over just before the die lands
const CONTROLS = "button, a";
const NOT_READY = ".unavailable, [aria-busy], [data-handing-over] .controls *";

let coolDownTimer = null;
let justTapped = null; // the control and its place, unless every control is cooling down
let coolingDown = new Set(); // as last marked, so that only what says so ignores a tap
let isImpatient = false;

const isMove = (control) => control.matches("form[data-move] *");
// The table's own die has no tumble to wait for, so its taps queue: see board/scorekeeper.js.
const keepsScore = (control) => hasOwnDie() && isMove(control);

function isIgnored(control) {
  if (keepsScore(control)) return control.matches(".unavailable, [data-resting]");
  if (isMove(control) && pendingMoves().length) return true;
  return coolingDown.has(control) || control.matches(NOT_READY);
}

// Its answer may put another button in its place, as Not ready yet takes that of Ready to play.
const wasJustTapped = (press) => !press.isMove && press.control === justTapped?.control;

function isUnderFinger(control) {
  if (!justTapped || control === justTapped.control) return true;
  const [was, now] = [justTapped.place, control.getBoundingClientRect()];
  const isInColumn = now.left < was.right && was.left < now.right;
  return isInColumn && now.top < was.bottom && was.top < now.bottom;
}

export function markIgnored() {
  const controls = [...table.querySelectorAll(CONTROLS)];
  const isCooling = coolDownTimer !== null || pending.some(wasJustTapped);
  coolingDown = new Set(isCooling ? controls.filter(isUnderFinger) : []);
  for (const control of controls) {
    if (isIgnored(control)) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
  }
}

function coolDown(tapped = null, milliseconds = COOL_DOWN_MS) {
  justTapped = tapped;
  clearTimeout(coolDownTimer);
  coolDownTimer = setTimeout(() => {
    coolDownTimer = null;
    markIgnored();
  }, milliseconds);
  markIgnored();
}

function tap(event) {
  if (event.target.closest("summary")) return coolDown(); // a fold can move any control
  const control = event.target.closest(CONTROLS);
  if (!control) return;
  if (isIgnored(control)) {
    event.preventDefault();
    event.stopPropagation();
    isImpatient ||= coolDownTimer === null;
    return;
  }
  isImpatient = false;
  if (keepsScore(control)) return dismissIfRead(); // these taps come in quick runs
  dismiss();
  coolDown({ control, place: control.getBoundingClientRect() });
}

// Whoever kept tapping through a wait has a finger on its way down, meant for the board before.
function endWait({ detail: press }) {
  if (isImpatient) coolDown();
  else if (wasJustTapped(press)) coolDown(justTapped);
  isImpatient = false;
  markIgnored();
}

table.addEventListener("click", tap, { capture: true });
table.addEventListener("keydown", (event) => {
  if (event.repeat && event.key === "Enter") event.preventDefault();
});

on("morphed", markIgnored);
on("pressed", markIgnored);
on("settled", endWait);

// The second tap of a double tap on the page before.
if (performance.now() < COOL_DOWN_MS) coolDown(null, COOL_DOWN_MS - performance.now());
