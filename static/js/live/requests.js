// Every request that a live page makes goes through htmx, in the page's own language.
import { table } from "./stage.js";

// One request at a time may take long, so that a slow line gets through. The others give up soon,
// or a hung server would hold all six of the connections that a browser allows.
const PATIENT_MS = 20_000;
const BRIEF_MS = 4000;

let isOnePatient = false;

export function inPageLanguage(address) {
  const url = new URL(address, location.href);
  url.searchParams.set("lang", document.documentElement.lang);
  return url.href;
}

// The status is 0 if there was no answer. Only our own server explains itself in plain text.
export function answerOf(xhr) {
  const isPlain = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  return {
    status: xhr.status,
    html: xhr.status === 200 ? xhr.responseText : "",
    notice: isPlain && xhr.status >= 400 ? xhr.responseText : "",
  };
}

// Anything else, such as silence, a 503 or a proxy's page, leaves it unknown what was done.
export const isRefusal = ({ status, notice }) => Boolean(notice) && status < 500;

export async function request(verb, address, values = {}) {
  const isPatient = !isOnePatient;
  isOnePatient = true;
  // An element of its own, since htmx queues the requests of one element behind each other.
  const source = table.appendChild(Object.assign(document.createElement("span"), { hidden: true }));
  source.setAttribute("hx-request", JSON.stringify({ timeout: isPatient ? PATIENT_MS : BRIEF_MS }));
  const xhr = await new Promise((resolve) => {
    source.addEventListener("htmx:afterRequest", ({ detail }) => resolve(detail.xhr));
    htmx.ajax(verb, address, { source, values }).catch(() => {}); // the status tells
  });
  source.remove();
  if (isPatient) isOnePatient = false;
  return answerOf(xhr);
}

table.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.path = inPageLanguage(detail.path);
});

// Whoever asked shows the answer, so that stages are never shown out of order.
table.addEventListener("htmx:beforeSwap", ({ detail }) => (detail.shouldSwap = false));
