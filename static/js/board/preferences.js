// The switches under Settings, remembered in this browser.
import { recall, remember } from "../site/storage.js";

const panel = document.getElementById("preferences");
const switchFor = (name) => panel.querySelector(`[name=${name}]`);

export const preference = (name) => Boolean(switchFor(name)?.checked);
export const onChange = (name, listener) => switchFor(name).addEventListener("change", listener);

for (const box of panel.querySelectorAll("input")) {
  box.checked = (recall(box.name) ?? String(box.defaultChecked)) === "true";
  box.addEventListener("change", () => remember(box.name, box.checked));
}

document.addEventListener("click", ({ target }) => {
  if (!panel.contains(target)) panel.open = false;
});

panel.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !panel.open) return;
  event.stopPropagation();
  panel.open = false;
  panel.querySelector("summary").focus();
});
