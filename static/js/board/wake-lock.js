// A device that lies on the table keeping score stays awake, where the browser allows it.
import { board, hasOwnDie, on } from "../live/stage.js";

let lock = null; // a promise, so that two changes in a row ask only once

async function update() {
  const isWanted = hasOwnDie() && !board().hasAttribute("data-winner") && !document.hidden;
  if (isWanted) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = null));
  } else {
    const held = lock;
    lock = null;
    (await held)?.release();
  }
}

on("shown", update);
document.addEventListener("visibilitychange", update); // a hidden page loses its lock
update();
