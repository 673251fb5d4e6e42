// A player who stays in touches nothing, and their phone must not fall asleep meanwhile.
import { board, on } from "../live/stage.js";

let lock = null; // a promise, so that two changes in a row ask only once

async function update() {
  if (board() && !board().hasAttribute("data-winner") && !document.hidden) {
    lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = null));
  } else {
    const held = lock;
    lock = null;
    (await held)?.release();
  }
}

on("shown", update);
document.addEventListener("visibilitychange", update);
update();
