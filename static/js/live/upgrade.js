// A page that has outlived its scripts and styles reloads itself, when that loses nothing.
import { editedFields } from "./morph.js";
import { pending } from "./presses.js";
import { on, showsLatest, stage, table } from "./stage.js";

// Workers of two versions can run side by side, and must not bounce a page between them.
const AT_MOST_EVERY_MS = 5 * 60_000;
const TYPED_IN = "textarea, input:not([readonly], [type=checkbox], [type=radio])";

const loaded = stage().dataset.version;

function isSafe() {
  const fields = [document.activeElement, ...editedFields(table)];
  return showsLatest() && !pending.length && !fields.some((field) => field?.matches(TYPED_IN));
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
