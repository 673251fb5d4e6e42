// Shows snapshots in order, each roll once its die has landed, and tells the other modules.
//
// Events on the table: "pig:shown" after every snapshot, "pig:moved" when it holds a new move,
// and "pig:failed" when a press will get no snapshot.
import { morph } from "./morph.js";

export const TUMBLE_MS = 350;
const MOST_WAITING = 3;

export const table = document.getElementById("table");
export const stage = () => document.getElementById("stage");
export const board = () => document.getElementById("board");
export const on = (name, listener) => table.addEventListener(`pig:${name}`, listener);
export const emit = (name, detail) => table.dispatchEvent(new CustomEvent(`pig:${name}`, { detail }));

export let revision = Number(stage().dataset.revision);
let waiting = [];
let landsAt = null;
let timer;

export function show(html) {
  const next = new DOMParser().parseFromString(html, "text/html").getElementById("stage");
  if (!next) return;
  if (Number(next.dataset.revision) < revision) {
    emit("shown", {});
    return;
  }
  revision = Number(next.dataset.revision);
  waiting = waiting.length < MOST_WAITING ? [...waiting, next] : [next];
  advance();
}

export function throwDie() {
  landsAt ??= performance.now() + TUMBLE_MS;
  table.toggleAttribute("data-rolling", true);
}

export const dieIsInTheAir = () => landsAt !== null;

export function catchDie() {
  landsAt = null;
  table.removeAttribute("data-rolling");
}

function advance() {
  clearTimeout(timer);
  while (waiting.length) {
    const after = waiting[0].querySelector("#board")?.dataset;
    const before = { ...board()?.dataset };
    const moved = after && after.move !== before.move;
    if (moved && ["roll", "bust"].includes(after.event) && !document.hidden) {
      throwDie();
      if (performance.now() < landsAt) {
        timer = setTimeout(advance, landsAt - performance.now());
        return;
      }
    }
    if (moved || !after) catchDie();
    morph(stage(), waiting.shift());
    emit("shown", { moved });
    if (moved) emit("moved", { event: after.event, before });
  }
}
