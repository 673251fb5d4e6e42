// On a page that a class leads to, such as its debrief. An open socket keeps the reader present,
// and a pupil is brought back when the next game or contest begins.
const RETRY_MS = 3000;
const REFUSED = 4001; // see rooms/core/live/messages.py

const { address, calls, comesBack } = document.getElementById("follow").dataset;

function read(html) {
  const stage = new DOMParser().parseFromString(html, "text/html").getElementById("stage");
  const isCalled = stage?.dataset.calls && stage.dataset.calls !== calls;
  if (isCalled && comesBack !== undefined) location.assign(address);
}

// Where sockets are blocked, this is a poll.
async function askAndListen() {
  const answer = await fetch(address, { headers: { "HX-Request": "true" } }).catch(() => null);
  if (answer?.status === 404) return;
  if (answer?.ok) read(await answer.text());
  listen();
}

function listen() {
  try {
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${address}socket/`);
    socket.onmessage = ({ data }) => read(data);
    socket.onclose = ({ code }) => code !== REFUSED && setTimeout(askAndListen, RETRY_MS);
  } catch {
    setTimeout(askAndListen, RETRY_MS); // a browser may forbid sockets outright
  }
}

listen();
