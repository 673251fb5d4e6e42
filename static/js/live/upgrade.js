// A page that has outlived its scripts and styles reloads itself, when that loses nothing.
import { pending } from "./presses.js";
import { on, showsLatest, stage } from "./stage.js";

// Workers of two versions can run side by side, and must not bounce a page between them.
const AT_MOST_EVERY_MS = 5 * 60_000;

const loaded = stage().dataset.version;

const isInUse = (field) => field === document.activeElement || field.value !== field.defaultValue;

function isSafe() {
  const fields = [...document.querySelectorAll(":is(input, textarea):not([readonly])")];
  const isTyping = fields.some((field) => field.type.startsWith("text") && isInUse(field));
  return showsLatest() && !pending.length && !isTyping;
}

function reloadIfOld() {
  const { version } = stage().dataset;
  if (!version || version === loaded || !isSafe()) return;
  const reloads = history.state?.reloads ?? {};
  if (Date.now() - reloads[version] < AT_MOST_EVERY_MS) return;
  // This also turns a page that answered a POST into one that is fetched.
  history.replaceState({ ...history.state, reloads: { ...reloads, [version]: Date.now() } }, "");
  location.reload();
}

// Only just after a stage, when the server is known to be there.
on("shown", () => setTimeout(reloadIfOld));
