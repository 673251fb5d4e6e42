// Shows a finished game one turn at a time. Without this, or with reduced motion, it is all there.
const TURN_MS = 1300;

const skip = document.getElementById("skip");
const ending = document.getElementById("ending");
const waiting = [...document.querySelectorAll("#turns > li")].slice(1);
let timer;

function finish() {
  clearInterval(timer);
  for (const part of [...waiting, ending]) part.hidden = false;
  skip.hidden = true;
}

function showNext() {
  // Someone who has scrolled up to read is left there.
  const isFollowing = skip.getBoundingClientRect().top < innerHeight;
  const next = waiting.shift();
  if (next) next.hidden = false;
  else finish();
  if (isFollowing) (next ? skip : ending).scrollIntoView({ block: "nearest" });
}

if (matchMedia("(prefers-reduced-motion: no-preference)").matches) {
  for (const part of [...waiting, ending]) part.hidden = true;
  skip.hidden = false;
  timer = setInterval(showNext, TURN_MS);
  skip.addEventListener("click", () => {
    finish();
    ending.focus();
  });
}
