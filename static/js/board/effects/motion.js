// What each move looks like once it is on the board.
import { on } from "../../live/stage.js";

const CONFETTI_PIECES = 60;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const play = (selector, frames, duration, easing = "ease-out") =>
  document.querySelector(selector)?.animate(frames, { duration, easing });
const random = (low, high) => low + Math.random() * (high - low);

function land() {
  play("#die", { scale: [1.12, 0.97, 1], rotate: ["-7deg", "2deg", "0deg"] }, 220);
}

function roll() {
  land();
  play("#turn-total b", { scale: [1.3, 1] }, 220);
}

function bust() {
  land();
  play(".felt .pig", { rotate: ["0deg", "-12deg", "10deg", "-6deg", "0deg"] }, 500);
  const fall = { transform: ["none", "translateY(90%) rotate(25deg)"], opacity: [1, 0] };
  play("#turn-total s", { ...fall, visibility: ["visible", "visible"] }, 800, "ease-in");
  play("#turn-total b", { opacity: [0, 0, 1] }, 800);
}

function hold(before) {
  const bank = `[data-seat="${before.toMove}"] .score b`;
  const from = document.querySelector("#turn-total s")?.getBoundingClientRect();
  const to = document.querySelector(bank)?.getBoundingClientRect();
  if (!from || !to) return;
  const centre = (box, side, size) => box[side] + box[size] / 2;
  const across = centre(to, "x", "width") - centre(from, "x", "width");
  const up = centre(to, "y", "height") - centre(from, "y", "height");
  const pour = { transform: ["none", `translate(${across}px, ${up}px) scale(0.4)`] };
  play("#turn-total s", { ...pour, visibility: ["visible", "visible"] }, 450, "ease-in");
  play("#turn-total b", { opacity: [0, 1] }, 450, "ease-in");
  play(".felt .pig", { translate: ["0 0", "0 -14%", "0 0"] }, 400);
}

async function win() {
  const shower = Object.assign(document.createElement("div"), { className: "confetti" });
  document.body.append(shower);
  const falls = Array.from({ length: CONFETTI_PIECES }, () => {
    const piece = shower.appendChild(document.createElement("i"));
    const x = random(0, 100);
    const frames = {
      translate: [`${x}vw 0`, `${x + random(-15, 15)}vw 110vh`],
      rotate: ["0deg", `${random(-720, 720)}deg`],
    };
    return piece.animate(frames, { duration: random(1600, 2800), delay: random(0, 700) }).finished;
  });
  await Promise.allSettled(falls);
  shower.remove();
}

on("moved", ({ detail: { event, before } }) => {
  if (!stillness.matches && !document.hidden) ({ roll, bust, hold, win })[event]?.(before);
});
