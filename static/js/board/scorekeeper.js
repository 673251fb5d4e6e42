// With the table's own die, taps come faster than answers. This shows those that are pending, and
// keeps Hold and Undo in step with them. The server still judges each one.
import { pendingMoves } from "../live/presses.js";
import { hasOwnDie, on, stage } from "../live/stage.js";
import { markIgnored } from "../live/taps.js";
import { word } from "../site/words.js";

const REST_MS = 500; // for the key that ended a turn, so that a bounce does not end the next
const MOST_SHOWN = 6;

const resting = new Set();
let asDrawn = [];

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

// What the stage says that Hold would bank leaves out the pending taps.
function offerKeys(lastTap) {
  for (const { key, className, contents } of asDrawn) {
    key.className = className;
    key.replaceChildren(...(lastTap && key.id === "hold" ? [word("hold")] : contents));
    if (lastTap) key.classList.toggle("unavailable", key.id === "hold" && endsTurn(lastTap));
  }
}

function draw() {
  if (!hasOwnDie()) return;
  listPending(pendingMoves());
  offerKeys(pendingMoves().at(-1));
  for (const key of stage().querySelectorAll("form[data-move] button")) {
    key.toggleAttribute("data-resting", resting.has(key.id));
  }
  markIgnored();
}

function follow() {
  const keys = [...stage().querySelectorAll("#hold, #undo")];
  asDrawn = keys.map((key) => ({ key, className: key.className, contents: [...key.childNodes] }));
  draw();
}

on("pressed", ({ detail: press }) => {
  const { id } = press.control;
  if (endsTurn(press)) {
    resting.add(id);
    setTimeout(() => resting.delete(id) && draw(), REST_MS);
  }
  draw();
});
on("settled", draw);
on("morphed", ({ target }) => target === stage() && follow());
follow();
