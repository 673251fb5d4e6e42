// Asks for the result of a contest that has closed, until the stage brings it.
import { request } from "../live/requests.js";
import { on } from "../live/stage.js";
import { notify, withdraw } from "../site/notice.js";

const ASK_AGAIN_MS = 3000;

let isAsking = false;
let said = "";

async function ask() {
  const form = document.getElementById("judging");
  if (!form) return said && withdraw(said);
  if (isAsking) return;
  isAsking = true;
  const { notice } = await request("POST", form.action);
  if (notice) notify((said = notice));
  setTimeout(() => {
    isAsking = false;
    ask();
  }, ASK_AGAIN_MS);
}

on("shown", ask);
ask();
