// Counts down to the next die, and asks for it once it is due. The server checks that it is.
import { on } from "../live/stage.js";
import { ask } from "../live/steps.js";

const SPARE_MS = 15; // a timer may fire a little early
const ASK_AGAIN_MS = 1500;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const dueForm = () => document.getElementById("continue");

let wait = null;

function tick() {
  const left = wait.dueAt - performance.now();
  document.querySelector("#countdown b").textContent = Math.max(1, Math.ceil(left / 1000));
  if (left > 1000) wait.ticker = setTimeout(tick, (left % 1000) + SPARE_MS);
}

function askForDie() {
  ask(dueForm());
  wait.askedAt = performance.now();
  wait.asker = setTimeout(askForDie, ASK_AGAIN_MS);
}

function drainRing(duration) {
  if (stillness.matches) return null;
  const frames = { strokeDashoffset: [0, 1] };
  return document.getElementById("countdown-ring").animate(frames, { duration, fill: "forwards" });
}

function follow() {
  const form = dueForm();
  const moment = form && `${form.elements.game.value}:${form.elements.at.value}`;
  clearTimeout(wait?.ticker);
  clearTimeout(wait?.asker);
  if (wait?.moment !== moment) {
    wait?.ring?.cancel();
    wait = null;
  }
  if (!form) return;
  const now = performance.now();
  const dueIn = Number(form.dataset.dueIn);
  wait ??= { moment, dueAt: Infinity, askedAt: -Infinity, ring: drainRing(dueIn) };
  // Every stage is late by its journey, so the earliest deadline is the truest.
  wait.dueAt = Math.min(wait.dueAt, now + dueIn);
  const firstAskAt = wait.dueAt + Number(form.dataset.asksAfter) + SPARE_MS;
  wait.asker = setTimeout(askForDie, Math.max(firstAskAt, wait.askedAt + ASK_AGAIN_MS) - now);
  tick();
}

on("shown", follow);
follow();
