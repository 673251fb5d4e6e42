// With the table's own die, taps come faster than answers. This shows those that are pending, and
// keeps the keys in step with them. The server still judges each one.
import { pendingMoves } from "../live/presses.js";
import { board, hasOwnDie, on, stage } from "../live/stage.js";
import { markIgnored } from "../live/taps.js";
import { word } from "../site/words.js";

const REST_MS = 500; // for the key that ended a turn, so that a bounce does not end the next
const MOST_SHOWN = 6;

let restingKey = null;
let restTimer;
let keys = [];

const endsTurn = ({ fields }) => fields.do === "hold" || fields.face === "1";

function chip({ fields }) {
  const die = stage().querySelector(`[name=face][value="${fields.face}"] .die`);
  if (die) return die.cloneNode(true);
  return Object.assign(document.createElement("b"), { textContent: fields.face ?? word(fields.do) });
}

function listPending(taps) {
  stage().querySelector(".pending-taps")?.remove();
  if (!taps.length) return;
  const list = document.getElementById("pending-taps").content.firstElementChild.cloneNode(true);
  list.append(taps.length > MOST_SHOWN ? "…" : "", ...taps.slice(-MOST_SHOWN).map(chip));
  stage().querySelector(".controls")?.append(list);
}

// The stage offers its keys without knowing of the pending taps.
function offerKeys(taps) {
  const goesOn = !board().matches(".over") || taps.some(({ fields }) => fields.do === "undo");
  for (const [key, wasUnavailable] of keys) {
    const isAhead = taps.length > 0 && goesOn;
    const isUnavailable = isAhead ? key.id === "hold" && endsTurn(taps.at(-1)) : wasUnavailable;
    key.classList.toggle("unavailable", isUnavailable);
    key.toggleAttribute("data-resting", key.id === restingKey);
  }
}

function draw() {
  if (!hasOwnDie()) return;
  listPending(pendingMoves());
  offerKeys(pendingMoves());
  markIgnored();
}

function follow() {
  const drawn = [...stage().querySelectorAll("form[data-move] button")];
  keys = drawn.map((key) => [key, key.matches(".unavailable")]);
  draw();
}

function rest(key) {
  clearTimeout(restTimer);
  restingKey = key;
  if (key) restTimer = setTimeout(rest, REST_MS, null);
  draw();
}

// Once another key has been tapped, the finger has moved, and the next tap is no bounce.
on("pressed", ({ detail: press }) => rest(endsTurn(press) ? press.control.id : null));
on("settled", draw);
on("morphed", ({ target }) => target === stage() && follow());
follow();
