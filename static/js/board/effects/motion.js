// What each move looks like once it is on the board.
import { board, on } from "../../live/stage.js";

const CONFETTI_PIECES = 60;
const HOP_MS = 420;
const POUR_MS = 550; // from the first coin's hop to the last's
const SLOT = { across: 0.6, down: 0.3 }; // in the piggy bank's picture
const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const play = (selector, frames, duration, easing = "ease-out") =>
  document.querySelector(selector)?.animate(frames, { duration, easing });
const random = (low, high) => low + Math.random() * (high - low);

let pouring = [];

function land() {
  play("#die", { scale: [1.12, 0.97, 1], rotate: ["-7deg", "2deg", "0deg"] }, 220);
}

function roll() {
  land();
  play("#turn-total b", { scale: [1.3, 1] }, 220);
}

function bust() {
  land();
  play(".felt > .pig", { rotate: ["0deg", "-12deg", "10deg", "-6deg", "0deg"] }, 500);
  const fall = { transform: ["none", "translateY(90%) rotate(25deg)"], opacity: [1, 0] };
  play("#turn-total s", { ...fall, visibility: ["visible", "visible"] }, 800, "ease-in");
  play("#turn-total b", { opacity: [0, 0, 1] }, 800);
}

const centre = (box) => [box.x + box.width / 2, box.y + box.height / 2];

// One after another, from the top of the nearest stack, the coins hop into the slot.
function pourCoins() {
  const bank = document.querySelector(".pile.banked .picture");
  if (!bank) return;
  const box = bank.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(bank).fontSize); // in ems, a hop survives a resize
  const coins = [...bank.parentNode.querySelectorAll(".coins i")].reverse();
  const places = coins.map((coin) => centre(coin.getBoundingClientRect()));
  const gap = Math.min(60, POUR_MS / coins.length);
  pouring = coins.map((coin, index) => {
    const across = (box.x + SLOT.across * box.width - places[index][0]) / size;
    const down = (box.y + SLOT.down * box.height - places[index][1]) / size;
    const hop = {
      translate: ["0 0", `${0.8 * across}em ${down - 0.6}em`, `${across}em ${down}em`],
      rotate: ["0deg", "60deg", "90deg"],
      scale: [1, 0.8, 0.4],
      visibility: ["visible", "visible", "visible"],
      offset: [0, 0.65],
    };
    const timing = { duration: HOP_MS, delay: index * gap, easing: "ease-in-out" };
    return coin.animate(hop, { ...timing, fill: "backwards" });
  });
  const swell = { scale: [1, 1.12, 1] };
  bank.animate(swell, { delay: HOP_MS, duration: 220, iterations: Math.min(3, coins.length) });
}

function hold(before) {
  pourCoins();
  const bank = `[data-seat="${before.toMove}"] .score b`;
  const from = document.querySelector("#turn-total s")?.getBoundingClientRect();
  const to = document.querySelector(bank)?.getBoundingClientRect();
  if (!from || !to) return;
  const [across, up] = centre(to).map((end, axis) => end - centre(from)[axis]);
  const pour = { transform: ["none", `translate(${across}px, ${up}px) scale(0.4)`] };
  play("#turn-total s", { ...pour, visibility: ["visible", "visible"] }, 450, "ease-in");
  play("#turn-total b", { opacity: [0, 1] }, 450, "ease-in");
  play(".felt > .pig", { translate: ["0 0", "0 -14%", "0 0"] }, 400);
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
  for (const hop of pouring.splice(0)) hop.cancel(); // those coins are the next turn's now
  // After Undo, the event is that of a move which has been seen already.
  if (stillness.matches || document.hidden || "undone" in board().dataset) return;
  ({ roll, bust, hold, win })[event]?.(before);
});
