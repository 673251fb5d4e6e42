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

sheet.addEventListener("htmx:afterRequest", ({ detail }) => {
  // The scores are out of date while the server cannot be reached, so the plain way comes back.
  document.getElementById("add-up").classList.toggle("without-script", detail.successful === true);
  for (const box of boxes()) {
    const fault = document.getElementById(box.getAttribute("aria-describedby"));
    box.setAttribute("aria-invalid", fault.textContent !== "");
  }
});

// The address holds the sheet, so that Back and Reload bring it back.
function keepInAddress() {
  const fields = [...new FormData(sheet)].filter(([name]) => name !== "game");
  history.replaceState(null, "", `?${new URLSearchParams(fields)}`);
}
sheet.addEventListener("change", keepInAddress);
sheet.addEventListener("submit", keepInAddress);
