// The switches under Settings, remembered in this browser.
const panel = document.getElementById("preferences");
const switchFor = (name) => panel.querySelector(`[name=${name}]`);

export const preference = (name) => Boolean(switchFor(name)?.checked);
export const onChange = (name, listener) => switchFor(name).addEventListener("change", listener);

// Storage throws where the browser blocks it, and then nothing is remembered.
export function recall(key) {
  try {
    return localStorage.getItem(`pig:${key}`);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`pig:${key}`, value);
  } catch {}
}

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
