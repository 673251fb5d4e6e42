// The score sheet is not sent with each move. It is fetched when it is on screen and behind.
import { morph } from "../live/morph.js";
import { request } from "../live/requests.js";
import { board, on } from "../live/stage.js";

const AT_MOST_EVERY_MS = 700;
const RETRY_MS = 2000;
const aside = document.getElementById("aside");

let isBehind = false;
let isFetching = false;

async function refresh() {
  if (!isBehind || isFetching || !aside.offsetParent) return;
  isBehind = false;
  isFetching = true;
  const { status, html } = await request("GET", aside.dataset.url);
  const hasFailed = status === 0 || status >= 500;
  if (status === 200 && board()) morph(aside, html, "morph:innerHTML");
  isBehind ||= hasFailed;
  setTimeout(rest, hasFailed ? RETRY_MS : AT_MOST_EVERY_MS);
}

function rest() {
  isFetching = false;
  refresh();
}

on("shown", () => {
  if (!board()) aside.replaceChildren(); // the lobby has the room's options itself
  isBehind = true;
  refresh();
});
on("layout", refresh);
