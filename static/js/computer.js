// Asks for the computer's next move after a pause. The server chooses the move.
import { preference } from "./preferences.js";
import { on } from "./stage.js";

const PAUSE_MS = { normal: 750, fast: 150 };
const RETRY_MS = 2500;

let timer;
let isPausing = false;

function ask() {
  isPausing = false;
  const form = document.getElementById("continue");
  if (!form) return;
  form.requestSubmit();
  timer = setTimeout(ask, RETRY_MS);
}

function pause() {
  clearTimeout(timer);
  isPausing = true;
  timer = setTimeout(ask, preference("fast") ? PAUSE_MS.fast : PAUSE_MS.normal);
}

// A reaction or a join in the middle of a pause must not make it longer.
on("shown", ({ detail }) => (detail.moved || !isPausing) && pause());
pause();
