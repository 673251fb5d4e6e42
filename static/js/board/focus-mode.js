// Switches focus mode without a reload. The choice is kept in the address.
import { board, emit } from "../live/stage.js";
import { word } from "../site/words.js";

const form = document.getElementById("focus-switch");
const button = form.querySelector("button");
const inFocus = () => document.body.hasAttribute("data-focus");

function setFocus(focus) {
  document.body.toggleAttribute("data-focus", focus);
  button.textContent = word(focus ? "exit-focus" : "focus-mode");
  history.replaceState(history.state, "", location.pathname + (focus ? "" : "?focus=off"));
  emit("layout");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  setFocus(!inFocus());
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && board() && inFocus()) setFocus(false);
});
