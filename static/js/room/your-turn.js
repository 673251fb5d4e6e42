// The tab's title and icon say when it is your turn.
import { board, on } from "../live/stage.js";
import { word } from "../site/words.js";

const icon = document.querySelector("link[rel=icon]");
const usual = { title: document.title, icon: icon.getAttribute("href") };

function signal() {
  const isYourTurn = board()?.hasAttribute("data-your-turn");
  const address = isYourTurn ? icon.dataset.alert : usual.icon;
  document.title = isYourTurn ? `${word("your-turn")} · Pig` : usual.title;
  if (icon.getAttribute("href") !== address) icon.href = address;
}

on("shown", signal);
signal();
