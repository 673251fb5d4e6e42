// The live forms that are not presses. Each has one request at a time, and is aria-busy meanwhile.
// None is repeated by the page, since it names no moment and could undo a later choice.
import { notify, withdraw } from "../site/notice.js";
import { word } from "../site/words.js";
import { answerOf } from "./requests.js";
import { emit, on, revision, show, table } from "./stage.js";
import "./presses.js"; // before htmx is let loose on their forms

const SLOW_MS = 2000;
const SAVES_ITSELF = "form[hx-trigger]";

const changedMeanwhile = new WeakSet();
let unansweredAt = Infinity;

const save = (form) => htmx.ajax("POST", location.href, { source: form }).catch(() => {});

function setBusy(form, isBusy) {
  if (isBusy) form.setAttribute("aria-busy", "true");
  else form.removeAttribute("aria-busy");
  emit("busy");
}

function finish(form, xhr) {
  withdraw(word("sending"));
  setBusy(form, false);
  if (xhr.getResponseHeader("HX-Redirect")) return;
  // This answer would put back the choice that the player has moved on from.
  if (changedMeanwhile.delete(form)) return save(form);
  const answer = answerOf(xhr);
  if (show(answer.html)) return;
  unansweredAt = revision;
  notify(answer.notice || word("unanswered"));
}

table.addEventListener("htmx:confirm", (event) => {
  const form = event.detail.elt;
  if (!form.hasAttribute("aria-busy")) return;
  event.preventDefault();
  if (form.matches(SAVES_ITSELF)) changedMeanwhile.add(form);
});

table.addEventListener("htmx:beforeRequest", ({ detail: { elt: form, xhr } }) => {
  if (!form.matches("form")) return;
  const timer = setTimeout(() => notify(word("sending"), { lasting: true }), SLOW_MS);
  setBusy(form, true);
  xhr.addEventListener("loadend", () => {
    clearTimeout(timer);
    finish(form, xhr);
  });
});

on("shown", () => revision > unansweredAt && withdraw(word("unanswered")));

// Forms that came over the socket have no token. htmx sends it as a header; plain forms need it.
table.addEventListener("submit", ({ target: form }) => {
  if (!form.matches("[method=post]:not([hx-post])") || form.elements.csrfmiddlewaretoken) return;
  const value = JSON.parse(table.getAttribute("hx-headers"))["X-CSRFToken"];
  const field = { type: "hidden", name: "csrfmiddlewaretoken", value };
  form.append(Object.assign(document.createElement("input"), field));
});

// Until now htmx has left the forms alone: without this script nobody would show its answers.
table.removeAttribute("hx-disable");
htmx.process(table);

// On a slow line, a setting can be changed before this script has arrived.
for (const form of table.querySelectorAll(SAVES_ITSELF)) {
  if ([...form.elements].some((field) => field.checked !== field.defaultChecked)) save(form);
}

if (!navigator.cookieEnabled) notify(word("no-cookies"), { lasting: true });
