// Switches focus mode without a reload. The choice is kept in the address.
import { board, emit } from "./stage.js";

const form = document.getElementById("focus-switch");
const button = form.querySelector("button");
const inFocus = () => document.body.hasAttribute("data-focus");

function setFocus(focus) {
  document.body.toggleAttribute("data-focus", focus);
  button.textContent = focus ? "Exit focus" : "Focus mode";
  history.replaceState(null, "", location.pathname + (focus ? "" : "?focus=off"));
  emit("layout");
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  setFocus(!inFocus());
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape" && board() && inFocus()) setFocus(false);
});
