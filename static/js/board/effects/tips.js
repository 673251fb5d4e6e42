// Explains this browser's first roll, first hold and first bust, then keeps quiet.
import { recall, remember } from "../../site/storage.js";
import { hasOwnDie, on } from "../../live/stage.js";

const tips = document.getElementById("tips").content;
const given = new Set(recall("tips")?.split(" "));

on("moved", ({ detail: { event, before } }) => {
  const wasOwnMove = "yourTurn" in before;
  const place = document.getElementById("tip");
  if (!place || hasOwnDie() || (!wasOwnMove && event !== "win")) return;
  const tip = given.has(event) ? null : tips.querySelector(`[data-after=${event}]`);
  place.textContent = tip?.textContent ?? "";
  if (tip) remember("tips", [...given.add(event)].join(" "));
});
