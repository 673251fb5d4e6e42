// A message over the page. It goes away by itself, unless it is `lasting`.
const SHOWN_MS = 10_000;
const READ_MS = 2500;
const notice = document.getElementById("notice");

let timer;
let isLasting = false;
let shownAt = 0;

// On a board it lies under the headline, clear of the scores and of the connection's state.
function place() {
  if (!notice?.textContent) return;
  const headline = document.querySelector("#board #headline");
  notice.style.setProperty("--below", `${headline?.getBoundingClientRect().bottom ?? 0}px`);
}

export function notify(text, { lasting = false } = {}) {
  clearTimeout(timer);
  isLasting = lasting;
  shownAt = performance.now();
  if (notice.textContent !== text) notice.textContent = text; // or it would be read out again
  place();
  if (text && !lasting) timer = setTimeout(dismiss, SHOWN_MS);
}

// Takes back a message that is no longer true, and leaves any other.
export function withdraw(text) {
  if (notice.textContent === text) notify("");
}

export function dismiss() {
  if (!isLasting) notify("");
}

export function dismissIfRead() {
  if (performance.now() - shownAt > READ_MS) dismiss();
}

place();
for (const change of ["load", "resize", "scroll"]) addEventListener(change, place);
