// The server says when a Hold came too late. This says so for one that has not reached it at all.
import { board, on } from "../live/stage.js";
import { notify, withdraw } from "../site/notice.js";
import { word } from "../site/words.js";

const isOnTheBoard = () => Boolean(document.getElementById("late"));

let pressedOn;

on("pressed", () => (pressedOn = { ...board().dataset }));

on("settled", () => {
  const now = board()?.dataset;
  if (now?.game !== pressedOn.game || now.round !== pressedOn.round) return;
  const hasMissed = now.rolls !== pressedOn.rolls && now.you !== "banked";
  if (hasMissed && !isOnTheBoard()) notify(word("late"));
});

on("shown", () => (isOnTheBoard() || board()?.dataset.you === "banked") && withdraw(word("late")));
