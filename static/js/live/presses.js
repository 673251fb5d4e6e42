// The one queue of a page's presses. Only the first is sent, again and again and unchanged, until
// the server has said what became of it. The server takes it at most once.
//
// Events on the table, with the press: "pig:pressed", and "pig:settled" once its answer is shown.
import { notify, withdraw } from "../site/notice.js";
import { word } from "../site/words.js";
import { deliver, isLedAway, isRefusal, refresh } from "./requests.js";
import { emit, on, showsLatest } from "./stage.js";

const REPEAT_MS = 2000;
const TOO_MANY = 429;

const page = crypto.getRandomValues(new Uint32Array(4)).join("-");

export const pending = [];
export const pendingMoves = () => pending.filter((press) => press.isMove);

let count = 0;
let timer;
let said = ""; // about the first press, while it is slow
let lastRefusal = "";

export function enqueue({ fields, ...rest }) {
  const after = pending.length ? { after: `${count}` } : {};
  const press = { ...rest, fields: { ...fields, ...after, page, count: `${++count}` }, copies: 0 };
  // A move is made while another is pending only with the table's own die. Each takes one moment.
  const earlier = press.isMove && pendingMoves().at(-1);
  if (earlier) press.fields.at = `${Number(earlier.fields.at) + 1}`;
  pending.push(press);
  emit("pressed", press);
  if (pending.length === 1) send();
}

export async function send() {
  const [press] = pending;
  if (!press || press.isAnswered) return;
  clearTimeout(timer);
  timer = setTimeout(repeat, REPEAT_MS);
  press.copies++;
  const maySocket = press.isMove; // other actions may set a cookie or lead elsewhere
  const answer = await deliver(press.fields, { address: press.address, maySocket });
  if (press.isAnswered) return;
  if (answer.isDone || isFinal(answer, press)) return conclude(press, answer);
  press.hindrance = answer.notice;
  sayPending();
}

// A limit that turns away a repeat says nothing of the copies before it. That on reactions is the
// exception: the server keeps it as the press's fate.
function isFinal(answer, { copies, fields }) {
  return isRefusal(answer) && (answer.status !== TOO_MANY || copies === 1 || fields.do === "react");
}

function repeat() {
  sayPending();
  send();
}

function sayPending() {
  said = `${word("sending")} ${pending[0].hindrance ?? ""}`.trim();
  notify(said, { lasting: true });
}

function conclude(press, { notice = "" }) {
  press.isAnswered = true;
  press.isRefused = Boolean(notice);
  clearTimeout(timer);
  withdraw(said);
  if (press.fields.after && lastRefusal) {
    notify(`${lastRefusal} ${notice}`); // it fell with the press before it, whose cause is the news
  } else {
    lastRefusal = notice;
    if (notice) notify(notice);
  }
  if (notice && pending.length === 1) refresh();
  settle();
}

// A roll stays pending until its die has landed.
function settle() {
  if (!pending[0]?.isAnswered || !showsLatest()) return;
  emit("settled", pending.shift());
  send();
}

on("shown", settle);
addEventListener("online", send);
// Leaving would lose a press that is waiting its turn, or that has had to be repeated.
addEventListener("beforeunload", (event) => {
  const isAtRisk = ({ isAnswered, copies }) => !isAnswered && copies !== 1;
  if (!isLedAway && pending.some(isAtRisk)) event.preventDefault();
});
