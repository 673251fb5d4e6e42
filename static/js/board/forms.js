// Hands htmx's answers to the stage, and its failures to the notice.
import { notify } from "../site/notice.js";
import { emit, show, table } from "./stage.js";

table.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.shouldSwap) return;
  detail.shouldSwap = false;
  show(detail.serverResponse);
});

// A form that a script submits has no player waiting on it, and is simply tried again.
const isPress = ({ detail }) => detail.requestConfig?.elt.id !== "continue";

table.addEventListener("htmx:responseError", (event) => {
  const { xhr } = event.detail;
  const isOurs = xhr.getResponseHeader("Content-Type")?.startsWith("text/plain");
  notify(isOurs ? xhr.responseText : "Pig is not answering. Try again in a moment.");
  emit("failed");
});

for (const name of ["htmx:sendError", "htmx:timeout"]) {
  table.addEventListener(name, (event) => {
    if (isPress(event)) notify("There is no connection. Try again when it is back.");
    emit("failed");
  });
}

// Forms that came over the socket have no token. htmx sends it as a header; plain forms need it.
table.addEventListener("submit", ({ target }) => {
  if (!target.matches("[data-needs-token]") || target.elements.csrfmiddlewaretoken) return;
  const value = JSON.parse(table.getAttribute("hx-headers"))["X-CSRFToken"];
  const field = { type: "hidden", name: "csrfmiddlewaretoken", value };
  target.append(Object.assign(document.createElement("input"), field));
});

// On a slow line, a setting can be changed before this script has arrived.
document.addEventListener("DOMContentLoaded", () => {
  const isChanged = (field) => field.checked !== field.defaultChecked;
  for (const form of table.querySelectorAll("form[hx-trigger]")) {
    if ([...form.elements].some(isChanged)) form.requestSubmit();
  }
});

if (!navigator.cookieEnabled) {
  notify("Your browser is blocking cookies. Pig needs them to know which seat is yours.");
}
