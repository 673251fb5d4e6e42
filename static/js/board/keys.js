// R rolls and H holds.
import { onChange, preference } from "./preferences.js";
import { table } from "./stage.js";

const BUTTONS = { r: "roll", h: "hold" };
const FIELDS = "input:not([type=checkbox], [type=radio]), textarea, select";

// On a keyboard with another script, the keys in the same places play.
const letterOf = ({ key, code }) => (/^[ -~]+$/.test(key) ? key : code.replace("Key", ""));

document.addEventListener("keydown", (event) => {
  if (!preference("keys") || event.repeat || event.target.matches(FIELDS)) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  document.getElementById(BUTTONS[letterOf(event).toLowerCase()])?.click();
});

const showKeys = () => table.toggleAttribute("data-keys", preference("keys"));
onChange("keys", showKeys);
showKeys();
