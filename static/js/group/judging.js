// Asks for the result of a contest that has closed, until the stage brings it.
import { on, table } from "../live/stage.js";
import { notify, withdraw } from "../site/notice.js";

const ASK_AGAIN_MS = 3000;
const headers = { ...JSON.parse(table.getAttribute("hx-headers")), "HX-Request": "true" };

let isAsking = false;
let said = "";

async function ask() {
  const form = document.getElementById("judging");
  if (!form) return said && withdraw(said);
  if (isAsking) return;
  isAsking = true;
  const answer = await fetch(form.action, { method: "POST", headers }).catch(() => null);
  if (answer?.headers.get("Content-Type")?.startsWith("text/plain")) {
    said = await answer.text();
    notify(said);
  }
  setTimeout(() => {
    isAsking = false;
    ask();
  }, ASK_AGAIN_MS);
}

on("shown", ask);
ask();
