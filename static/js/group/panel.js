// Manage closes at Escape, at a click outside it, and when the game moves to another screen.
import { on } from "../live/stage.js";

const panel = () => document.querySelector("#manage[open]");
const close = () => panel()?.removeAttribute("open");

document.addEventListener("click", ({ target }) => !target.closest("#manage") && close());
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  panel()?.querySelector("summary").focus();
  close();
});
on("moved", ({ detail }) => detail.event === "win" && close());
