// Keeps a room's page current: by socket while there is one, and by polling while there is not.
import { notify } from "../site/notice.js";
import { Socket } from "./socket.js";
import { emit, on, revision, show, table } from "../board/stage.js";

const REFUSED = 4001; // see rooms/live/messages.py
const POLL_MS = 1500;
const POLL_TIMEOUT_MS = 4000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 6000;

const status = document.getElementById("connection");
const address = new URL(table.dataset.socket, location.href.replace(/^http/, "ws"));

let socket = null;
let failures = 0;
let lastNotice = "";
let isRefused = false;
let retryTimer;
let pollTimer;

function setReconnecting(isReconnecting) {
  const text = isReconnecting ? "Reconnecting" : "";
  if (status.textContent !== text) status.textContent = text;
}

function connect() {
  clearTimeout(retryTimer);
  if (isRefused) return;
  socket ??= new Socket(address, { revision: () => revision, message, closed });
}

function message(text) {
  failures = 0;
  table.toggleAttribute("data-live", true);
  setReconnecting(false);
  if (!text.startsWith("{")) return show(text);
  lastNotice = JSON.parse(text).notice;
  if (!lastNotice) return;
  notify(lastNotice);
  emit("failed");
}

function closed(code) {
  const wasLive = socket.isLive;
  socket = null;
  table.removeAttribute("data-live");
  if (code === REFUSED) {
    isRefused = true;
    return notify(lastNotice, { lasting: true });
  }
  if (wasLive) {
    setReconnecting(true);
    emit("failed");
  }
  const longest = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
  retryTimer = setTimeout(connect, longest * (0.5 + Math.random() / 2));
}

async function poll() {
  clearTimeout(pollTimer);
  if (!socket?.isLive && !isRefused) {
    try {
      const response = await fetch(location.pathname, {
        headers: { "HX-Request": "true" },
        signal: AbortSignal.timeout(POLL_TIMEOUT_MS),
      });
      const text = await response.text();
      const isOurs = response.headers.get("Content-Type")?.startsWith("text/plain");
      const isRefusal = isOurs && response.status >= 400 && response.status < 500;
      // Asking on for a room that is gone would use up this network's wrong codes.
      if (isRefusal && response.status === 404) isRefused = true;
      if (response.ok) show(text);
      else if (isRefusal) notify(text, { lasting: isRefused });
      setReconnecting(!response.ok && !isRefusal && !socket?.isLive);
    } catch {
      setReconnecting(!socket?.isLive);
    }
  }
  clearTimeout(pollTimer);
  pollTimer = setTimeout(poll, POLL_MS);
}

function wake() {
  if (document.hidden || isRefused) return;
  if (socket?.isLive) return socket.ping();
  connect();
  poll();
}

function sendMove(event) {
  if (!socket?.isLive || !event.target.matches("[data-move]")) return;
  event.preventDefault();
  event.stopPropagation(); // or htmx would post it too
  const fields = Object.fromEntries(new FormData(event.target));
  const press = event.submitter?.value ?? fields.do;
  socket.send({ type: "move", do: press, game: fields.game, at: Number(fields.at) });
}

table.addEventListener("submit", sendMove, { capture: true });
document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
addEventListener("pageshow", ({ persisted }) => persisted && wake());
addEventListener("offline", () => socket?.close());
// A watcher who was turned away, and has now taken a seat, is let in.
on("shown", () => {
  if (!isRefused) return;
  isRefused = false;
  connect();
});

// Not before htmx and forms.js are ready, or the first snapshot would undo an early choice.
document.addEventListener("DOMContentLoaded", () => {
  connect();
  pollTimer = setTimeout(poll, POLL_MS);
});
