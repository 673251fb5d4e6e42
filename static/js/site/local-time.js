// For a page that shows a date. It is drawn again if the server had the wrong day or time zone:
// at a first visit, after a journey, or when it has been left open overnight.
import { tellTimeZone } from "./time-zone.js";

const drawn = document.documentElement.dataset;
const openedOn = today();

function today() {
  const now = new Date();
  return new Date(now - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

function isOutOfDate(zone) {
  const showsTimes = document.querySelector("time[data-local]");
  return today() !== drawn.today || (showsTimes && zone !== drawn.zone);
}

function catchUp() {
  const zone = tellTimeZone();
  const isTyping = [...document.querySelectorAll("input:not([type])")].some(({ value }) => value);
  if (document.hidden || isTyping || !isOutOfDate(zone)) return;
  // Once only, since it does not help if cookies are blocked or this device's clock is wrong.
  const attempt = [drawn.today, drawn.zone, today(), zone, new Date().getHours()].join();
  if (history.state?.attempt === attempt) return;
  history.replaceState({ ...history.state, attempt }, "");
  const overnight = document.querySelector("[data-overnight]")?.dataset.overnight;
  if (overnight && today() !== openedOn) location.assign(overnight);
  else location.reload();
}

document.addEventListener("visibilitychange", catchUp);
addEventListener("focus", catchUp);
addEventListener("pageshow", catchUp);
catchUp();
