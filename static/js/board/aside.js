// The score sheet is not sent with each move. It is fetched when it is on screen and behind.
import { morph } from "./morph.js";
import { board, on } from "./stage.js";

const AT_MOST_EVERY_MS = 700;
const aside = document.getElementById("aside");

let isBehind = false;
let isFetching = false;

async function refresh() {
  if (!isBehind || isFetching || !aside.offsetParent) return;
  isBehind = false;
  isFetching = true;
  try {
    const response = await fetch(aside.dataset.url, { headers: { "HX-Request": "true" } });
    const html = await response.text();
    if (response.ok && board()) morph(aside, html, "innerHTML");
  } catch {
    isBehind = true;
  }
  setTimeout(() => {
    isFetching = false;
    refresh();
  }, AT_MOST_EVERY_MS);
}

on("shown", () => {
  if (!board()) aside.replaceChildren(); // the lobby has the room's options itself
  isBehind = true;
  refresh();
});
on("layout", refresh);
