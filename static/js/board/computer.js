// Asks for the computer's next move after a pause. The server chooses the move.
import { board, on } from "../live/stage.js";
import { ask } from "../live/steps.js";
import { preference } from "./preferences.js";

// A new turn waits longer, so that the end of the last one can be read.
const PAUSE_MS = { normal: { turn: 1300, roll: 750 }, fast: { turn: 450, roll: 120 } };
const ASK_AGAIN_MS = 2000;

let timer;
let isPausing = false;

function askForMove() {
  isPausing = false;
  const form = document.getElementById("continue");
  if (!form) return;
  ask(form);
  timer = setTimeout(askForMove, ASK_AGAIN_MS);
}

function pause() {
  clearTimeout(timer);
  isPausing = true;
  const pace = preference("fast") ? PAUSE_MS.fast : PAUSE_MS.normal;
  timer = setTimeout(askForMove, board()?.dataset.event === "roll" ? pace.roll : pace.turn);
}

// A reaction or a join in the middle of a pause must not make it longer.
on("shown", ({ detail }) => (detail.moved || !isPausing) && pause());
pause();
