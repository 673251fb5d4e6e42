// Gives <html> the class "scripted", which hides the plain ways on, once every script has run.
// It comes first on the page, so that it hears of any that fails.
let hasFailed = false;

function noteFailure({ target }) {
  hasFailed ||= target === window || target instanceof HTMLScriptElement;
}

addEventListener("error", noteFailure, { capture: true });
document.addEventListener("DOMContentLoaded", () => {
  document.documentElement.classList.toggle("scripted", !hasFailed);
});
