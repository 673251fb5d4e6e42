// A live page asks through htmx, in its own language, or through a room's socket.
import { revision, show, table } from "./stage.js";

// One request at a time may take long, so that a slow line gets through. The others give up soon,
// or a hung server would hold all six of the connections that a browser allows.
const PATIENT_MS = 20_000;
const BRIEF_MS = 4000;

const lastCarrier = new WeakMap();
let isOnePatient = false;
let liveSocket = () => null;

export let isLedAway = false; // by the latest answer, which htmx follows to another page
const leadsAway = (xhr) => Boolean(xhr.getResponseHeader("HX-Redirect"));
table.addEventListener("htmx:beforeOnLoad", ({ detail }) => (isLedAway = leadsAway(detail.xhr)));

export const useSocket = (getter) => (liveSocket = getter);

export function inPageLanguage(address) {
  const url = new URL(address, location.href);
  url.searchParams.set("lang", document.documentElement.dataset.locale);
  return url.href;
}

// Anything else, such as silence, a 503 or a proxy's page, leaves it unknown what was done.
export const isRefusal = ({ status, notice }) => Boolean(notice) && status < 500;

// The status is 0 if there was no answer. Only our own server explains itself in plain text.
export async function request(verb, address, values = {}) {
  const isPatient = !isOnePatient;
  isOnePatient = true;
  // An element of its own, since htmx queues the requests of one element behind each other.
  const source = table.appendChild(Object.assign(document.createElement("span"), { hidden: true }));
  source.setAttribute("hx-request", JSON.stringify({ timeout: isPatient ? PATIENT_MS : BRIEF_MS }));
  const xhr = await new Promise((resolve) => {
    source.addEventListener("htmx:afterRequest", ({ detail }) => resolve(detail.xhr));
    htmx.ajax(verb, inPageLanguage(address), { source, values, swap: "none" }).catch(() => {});
  });
  source.remove();
  if (isPatient) isOnePatient = false;
  const isPlain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return {
    status: xhr.status,
    html: xhr.status === 200 ? xhr.responseText : "",
    notice: isPlain && xhr.status >= 400 ? xhr.responseText : "",
    isRedirect: leadsAway(xhr),
  };
}

async function requestStage(verb, address, values) {
  const askedAt = revision;
  const answer = await request(verb, address, values);
  return { ...answer, isDone: answer.isRedirect || show(answer.html, askedAt) };
}

export const refresh = () => requestStage("GET", location.pathname);

// Sends an action's fields once, and shows any stage that comes back. The answer has `isDone` if
// the server took the action, and otherwise perhaps a `status` and a `notice`.
export function deliver(fields, { address = location.href, maySocket }) {
  const socket = maySocket && liveSocket();
  // Not twice by one socket, which may be what lost the first copy.
  if (!socket || lastCarrier.get(fields) === socket) return requestStage("POST", address, fields);
  lastCarrier.set(fields, socket);
  return socket.press(fields);
}
