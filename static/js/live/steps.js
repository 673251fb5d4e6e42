// A step is nobody's press: a page asks for it when it is due, as often as it likes.
import { notify, withdraw } from "../site/notice.js";
import { word } from "../site/words.js";
import { pending } from "./presses.js";
import { deliver } from "./requests.js";
import { on } from "./stage.js";

let said = "";

export async function ask(form) {
  if (pending.length) return; // or the next die could overtake this page's own Hold or Pause
  const { name, value } = form.querySelector("button");
  const fields = Object.fromEntries(new FormData(form));
  const answer = await deliver(name ? { ...fields, [name]: value } : fields, { maySocket: true });
  if (answer.isDone || !form.isConnected) return;
  said = answer.notice || word("reconnecting");
  notify(said);
}

on("shown", () => said && withdraw(said));
