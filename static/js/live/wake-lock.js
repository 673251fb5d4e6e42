// The screen stays awake, where the browser allows it, during a game in which nobody need touch it
// for a while: one kept for the table's own die, or one whose #table has data-stay-awake.
import { board, hasOwnDie, on, table } from "./stage.js";

let lock = null; // a promise, so that two changes in a row ask only once

async function update() {
  const isWanted = hasOwnDie() || table.hasAttribute("data-stay-awake");
  if (isWanted && board()?.matches(":not([data-winner])") && !document.hidden) {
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
