// The page's language has a key to roll and one to hold. R and H always play, and so do 1 to 6.
import { table } from "../live/stage.js";
import { word } from "../site/words.js";
import { onChange, preference } from "./preferences.js";

const FIELDS = "input:not([type=checkbox], [type=radio]), textarea, select";
const KEYS = { roll: word("roll-key"), hold: word("hold-key") };

const buttons = new Map([
  ["r", "#roll"],
  ["h", "#hold"],
  ...Object.entries(KEYS).map(([id, key]) => [key.toLowerCase(), `#${id}`]),
  ...[..."123456"].map((face) => [face, `button[name=face][value="${face}"]`]),
]);

// Where a key writes another script, or a French keyboard's digits need Shift, its place counts.
function buttonFor({ key, code }) {
  const isByPlace = code.startsWith("Digit") || !/^[ -~]+$/.test(key);
  const place = isByPlace ? code.replace(/^(Key|Digit)/, "") : "";
  const selector = buttons.get(key.toLowerCase()) ?? buttons.get(place.toLowerCase());
  return selector && table.querySelector(selector);
}

document.addEventListener("keydown", (event) => {
  if (!preference("keys") || event.repeat || event.target.matches(FIELDS)) return;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  buttonFor(event)?.click();
});

const showKeys = () => table.toggleAttribute("data-keys", preference("keys"));
for (const [id, key] of Object.entries(KEYS)) table.style.setProperty(`--${id}-key`, `"${key}"`);
onChange("keys", showKeys);
showKeys();
