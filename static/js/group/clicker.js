// Space presses the screen's one big button. On the projector, so does a presenter's clicker.
import { stage } from "../live/stage.js";

const CLICKER_KEYS = ["PageDown", "ArrowRight", "ArrowDown"];
const USES_SPACE = "button, summary, input";

const isProjector = document.body.classList.contains("projector");

document.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
  const isSpace = event.key === " " && !event.target.matches(USES_SPACE);
  const isClicker = isProjector && CLICKER_KEYS.includes(event.key);
  const button = stage().querySelector("[data-clicker]:not(.unavailable)");
  if (!button || !(isSpace || isClicker) || document.querySelector("details[open]:not(details *)")) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

// A button that was clicked keeps the focus, and Space would then press it again and not Roll.
document.addEventListener("click", ({ target, detail: clicks }) => {
  const control = isProjector && clicks && target.closest("#stage :is(button, summary)");
  if (control) setTimeout(() => control.blur()); // once htmx has noted which button it was
});
