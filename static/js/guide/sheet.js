// The score sheet. Enter goes on to the next box; htmx asks the server for the scores.
const sheet = document.getElementById("sheet");
const boxes = () => [...sheet.querySelectorAll(".box input")];

sheet.addEventListener("keydown", (event) => {
  const all = boxes();
  const at = all.indexOf(event.target);
  if (event.key !== "Enter" || event.isComposing || at < 0) return;
  event.preventDefault();
  all[at + (event.shiftKey ? -1 : 1)]?.focus();
});

// The styles make a box as wide as this text.
sheet.addEventListener("input", ({ target }) => {
  if (target.name === "turn") target.parentElement.dataset.text = target.value;
});

sheet.addEventListener("htmx:afterRequest", ({ detail }) => {
  // The scores are out of date while the server cannot be reached, so the plain way comes back.
  document.getElementById("add-up").classList.toggle("without-script", detail.successful === true);
  for (const box of boxes()) {
    const fault = document.getElementById(box.getAttribute("aria-describedby"));
    box.setAttribute("aria-invalid", fault.textContent !== "");
  }
});

// The address holds the sheet, so that Back and Reload bring it back. A paste may be too long for it.
const paste = document.getElementById("game");
paste.value ||= history.state?.paste ?? "";

function keepInAddress() {
  const fields = [...new FormData(sheet)].filter(([name]) => name !== "game");
  history.replaceState({ paste: paste.value }, "", `?${new URLSearchParams(fields)}`);
}
// Typing sends a request; a box changes only once it is left.
for (const type of ["htmx:beforeRequest", "change", "submit"]) {
  sheet.addEventListener(type, keepInAddress);
}
