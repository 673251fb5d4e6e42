// The die leaves the hand as Roll is pressed, and the buttons rest while a turn is handed over.
import { board, catchDie, hasOwnDie, on, table, throwDie } from "../live/stage.js";
import { markIgnored } from "../live/taps.js";

const HAND_OVER_MS = 1000;

function setHandingOver(isHandingOver) {
  table.toggleAttribute("data-handing-over", isHandingOver);
  markIgnored();
}

on("pressed", ({ detail: press }) => press.fields.do === "roll" && throwDie());
on("settled", ({ detail: press }) => press.fields.do === "roll" && catchDie());

// The buttons under the player's thumb now mean something else: Rematch, or the next child's Roll.
on("moved", ({ detail: { event, before } }) => {
  const now = board().dataset;
  const isPassedOn = "yourTurn" in before && "yourTurn" in now && before.toMove !== now.toMove;
  if (event !== "win" && (!isPassedOn || hasOwnDie())) return;
  setHandingOver(true);
  setTimeout(setHandingOver, HAND_OVER_MS, false);
});
