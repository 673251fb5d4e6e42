// Keeps a room's page current: by socket while that answers, and by polling while it does not.
import "../live/forms.js"; // a socket's stages have no token, and need it to be sent for them
import { pending, send } from "../live/presses.js";
import { inPageLanguage, isRefusal, refresh, useSocket } from "../live/requests.js";
import { on, table } from "../live/stage.js";
import { notify, withdraw } from "../site/notice.js";
import { word } from "../site/words.js";
import { Socket } from "./socket.js";

const REFUSED = 4001; // see rooms/core/live/messages.py
const POLL_MS = 1500; // after an answer
const OVERDUE_MS = 3000; // after asking. Any sooner would swamp a server that is behind.
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

const status = document.getElementById("connection");
const address = inPageLanguage(table.dataset.socket).replace(/^http/, "ws");

let socket = null;
let spare = null; // opened while the socket owes an answer. Whichever speaks first is kept.
let failures = 0;
let refusal = null; // why this page has stopped asking
let isPollAnswered = true;
let pollTimer;
let retryTimer;

function setReconnecting(isReconnecting) {
  const text = isReconnecting ? word("reconnecting") : "";
  if (status && status.textContent !== text) status.textContent = text;
}

const open = () => new Socket(address, { heard, doubted, closed });

function connect() {
  clearTimeout(retryTimer);
  if (refusal !== null) return;
  try {
    socket ??= open();
  } catch {
    closed(null); // a browser may forbid sockets outright
  }
}

function heard(speaker, isFirst) {
  (speaker === spare ? socket : spare)?.abandon();
  [socket, spare] = [speaker, null];
  failures = 0;
  isPollAnswered = true;
  table.toggleAttribute("data-live", true);
  setReconnecting(false);
  if (isFirst && pending[0]?.isMove) send();
}

function doubted() {
  table.removeAttribute("data-live");
  if (socket) spare ??= open();
  poll();
}

function closed(which, code, notice = "") {
  if (spare) {
    [socket, spare] = [which === spare ? socket : spare, null];
    return;
  }
  socket = null;
  if (code === REFUSED) return giveUp(notice);
  if (which?.isLive) {
    setReconnecting(true);
    doubted();
    send();
  }
  const longest = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
  retryTimer = setTimeout(connect, longest * (0.5 + Math.random() / 2));
}

function giveUp(reason) {
  refusal = reason;
  table.removeAttribute("data-live");
  setReconnecting(false);
  notify(reason, { lasting: true });
}

// There is always a next poll, so that no failure of a socket can stop them.
function pollIn(ms) {
  clearTimeout(pollTimer);
  pollTimer = setTimeout(poll, ms);
}

async function poll() {
  if (socket?.isLive || refusal !== null) return pollIn(POLL_MS);
  pollIn(OVERDUE_MS);
  if (!isPollAnswered) setReconnecting(true);
  isPollAnswered = false;
  const answer = await refresh();
  pollIn(POLL_MS);
  if (refusal !== null) return;
  isPollAnswered = answer.isDone || isRefusal(answer);
  setReconnecting(!isPollAnswered && !socket?.isLive);
  if (!isRefusal(answer)) return;
  // Asking on for a room that is gone would use up this network's wrong codes.
  if (answer.status === 404) giveUp(answer.notice);
  else notify(answer.notice);
}

function wake() {
  if (document.hidden) return;
  socket?.ping();
  connect();
  poll();
}

useSocket(() => socket?.isLive && socket);
pollIn(POLL_MS);

document.addEventListener("DOMContentLoaded", connect); // once the other modules are listening
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", ({ persisted }) => persisted && wake());
addEventListener("offline", () => [spare, socket].forEach((each) => each?.close()));
on("overtaken", () => socket?.ping()); // which tells whether the server has gone back

// A watcher who was turned away, and has now taken a seat, is let in.
on("shown", () => {
  if (refusal === null) return;
  withdraw(refusal);
  refusal = null;
  connect();
});
