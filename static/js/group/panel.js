// Manage closes at Escape, at a click outside it, and when the game moves to another screen.
import { on } from "../live/stage.js";

const panel = () => document.querySelector("#manage[open]");

function close() {
  for (const each of document.querySelectorAll("#manage, #manage details")) each.open = false;
}

document.addEventListener("click", ({ target }) => !target.closest("#manage") && close());
// Manage takes the place of Start game, so the second click of a double click must not open it.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target.closest("#manage > summary")) event.preventDefault();
});
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  panel()?.querySelector("summary").focus();
  close();
});
on("moved", ({ detail }) => detail.event === "win" && close());
