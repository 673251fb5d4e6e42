// Shows stages in order, each roll once its die has landed, and tells the other modules.
//
// Events on the table: "pig:shown" after every stage, and "pig:moved" when its #board has a new
// data-move. A data-event of "roll" or "bust" makes the die tumble first. A stage that is dropped
// gives "pig:overtaken".
import { morph } from "./morph.js";

export const TUMBLE_MS = 350;
const MOST_WAITING = 3;

export const table = document.getElementById("table");
export const stage = () => document.getElementById("stage");
export const board = () => document.getElementById("board");
export const hasOwnDie = () => Boolean(board()?.hasAttribute("data-own-die"));
export const on = (name, listener) => table.addEventListener(`pig:${name}`, listener);
export const emit = (name, detail) => table.dispatchEvent(new CustomEvent(`pig:${name}`, { detail }));

export let revision = Number(stage().dataset.revision);
let waiting = [];
let landsAt = null;
let timer;

export const showsLatest = () => waiting.length === 0;

// Says whether the HTML held a stage at all: a captive portal answers 200 too.
// An earlier stage has usually been overtaken. But if it answers a question that was `askedAt` the
// revision on screen, the server has gone back, as to a backup.
export function show(html, askedAt) {
  const next = new DOMParser().parseFromString(html, "text/html").getElementById("stage");
  if (!next) return false;
  if (Number(next.dataset.revision) >= revision || askedAt === revision) {
    revision = Number(next.dataset.revision);
    waiting = waiting.length < MOST_WAITING ? [...waiting, next] : [next];
    advance();
  } else {
    emit("overtaken");
  }
  return true;
}

export function throwDie() {
  if (hasOwnDie()) return;
  landsAt ??= performance.now() + TUMBLE_MS;
  table.toggleAttribute("data-rolling", true);
}

export function catchDie() {
  landsAt = null;
  table.removeAttribute("data-rolling");
}

function advance() {
  clearTimeout(timer);
  while (waiting.length) {
    const after = waiting[0].querySelector("#board")?.dataset;
    const before = { ...board()?.dataset };
    const moved = Boolean(after) && after.move !== before.move;
    if (moved && ["roll", "bust"].includes(after.event) && !document.hidden) {
      throwDie();
      if (performance.now() < landsAt) {
        timer = setTimeout(advance, landsAt - performance.now());
        return;
      }
    }
    if (moved || !after) catchDie();
    morph(stage(), waiting.shift().outerHTML);
    emit("shown", { moved });
    if (moved) emit("moved", { event: after.event, before });
  }
}
