// Keeps a room's page current: by socket while that answers, and by polling while it does not.
import "../live/forms.js"; // a socket's stages have no token, and need it to be sent for them
import { hearNotice, sendAgain, useSocket } from "../live/presses.js";
import { inPageLanguage, isRefusal, request } from "../live/requests.js";
import { on, revision, show, table } from "../live/stage.js";
import { notify, withdraw } from "../site/notice.js";
import { word } from "../site/words.js";
import { Socket } from "./socket.js";

const REFUSED = 4001; // see rooms/live/messages.py
const POLL_MS = 1500; // whether or not the last poll has been answered
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

const status = document.getElementById("connection");
const address = inPageLanguage(table.dataset.socket).replace(/^http/, "ws");

let socket = null;
let failures = 0;
let lastNotice = "";
let isRefused = false;
let isPollAnswered = true;
let retryTimer;
let pollTimer;

function setReconnecting(isReconnecting) {
  const text = isReconnecting ? word("reconnecting") : "";
  if (status && status.textContent !== text) status.textContent = text;
}

function connect() {
  clearTimeout(retryTimer);
  if (isRefused) return;
  socket ??= new Socket(address, { revision: () => revision, message, doubted, closed });
}

function message(text) {
  failures = 0;
  isPollAnswered = true;
  clearTimeout(pollTimer);
  table.toggleAttribute("data-live", true);
  setReconnecting(false);
  if (!text.startsWith("{")) return show(text);
  const answer = { status: 409, ...JSON.parse(text) };
  if (!answer.notice) return;
  lastNotice = answer.notice;
  hearNotice(answer);
}

function doubted() {
  table.removeAttribute("data-live");
  poll();
}

function closed(code) {
  const wasLive = socket.isLive;
  socket = null;
  if (code === REFUSED) return giveUp(lastNotice);
  if (wasLive) {
    setReconnecting(true);
    doubted();
    sendAgain();
  }
  const longest = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
  retryTimer = setTimeout(connect, longest * (0.5 + Math.random() / 2));
}

function giveUp(reason) {
  isRefused = true;
  lastNotice = reason;
  clearTimeout(pollTimer);
  table.removeAttribute("data-live");
  setReconnecting(false);
  notify(reason, { lasting: true });
}

async function poll() {
  clearTimeout(pollTimer);
  pollTimer = setTimeout(poll, POLL_MS);
  if (!isPollAnswered) setReconnecting(true);
  isPollAnswered = false;
  const answer = await request("GET", location.pathname);
  if (isRefused) return;
  isPollAnswered = show(answer.html) || isRefusal(answer);
  setReconnecting(!isPollAnswered && !socket?.isLive);
  if (!isRefusal(answer)) return;
  // Asking on for a room that is gone would use up this network's wrong codes.
  if (answer.status === 404) giveUp(answer.notice);
  else notify(answer.notice);
}

function start() {
  connect();
  pollTimer = setTimeout(poll, POLL_MS);
}

function wake() {
  if (document.hidden || isRefused) return;
  if (socket?.isLive) return socket.ping();
  connect();
  poll();
}

useSocket(({ do: action, game, at }) => {
  if (socket?.isLive) socket.send({ type: "move", do: action, game, at: Number(at) });
  return Boolean(socket?.isLive);
});

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", ({ persisted }) => persisted && wake());
addEventListener("offline", () => socket?.close());

// A watcher who was turned away, and has now taken a seat, is let in.
on("shown", () => {
  if (!isRefused) return;
  isRefused = false;
  withdraw(lastNotice);
  start();
});

// Not before the other modules are listening.
document.addEventListener("DOMContentLoaded", start);
