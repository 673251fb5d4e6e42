// htmx notices that a form is submitted or changed, and reads its fields. They join the queue
// there and then, and whatever was pressed is aria-busy until its turn has come and gone.
import { notify } from "../site/notice.js";
import { word } from "../site/words.js";
import { editedFields } from "./morph.js";
import { enqueue, pending } from "./presses.js";
import { refresh } from "./requests.js";
import { on, stage, table } from "./stage.js";
import { ask } from "./steps.js";

table.addEventListener("htmx:configRequest", (event) => {
  const { elt: form, formData, triggeringEvent } = event.detail;
  if (!form.matches("form")) return;
  event.preventDefault();
  if (form.matches("#continue")) return ask(form);
  formData.delete("csrfmiddlewaretoken"); // it goes as a header, since a socket's forms have none
  const control = (!form.matches("[hx-trigger]") && triggeringEvent.submitter) || form;
  const fields = Object.fromEntries(formData);
  if (control !== form && control.name) fields[control.name] = control.value; // even from outside
  const address = form.getAttribute("action") ?? location.href;
  enqueue({ fields, address, isMove: form.matches("[data-move]"), control, value: control.value });
});

function markPending() {
  for (const each of table.querySelectorAll("[aria-busy]")) each.removeAttribute("aria-busy");
  for (const { control, value } of pending) {
    if (control.value === value) control.setAttribute("aria-busy", "true"); // a morph may reuse it
  }
}

for (const name of ["pressed", "morphed", "settled"]) on(name, markPending);

// Text that the server has taken is shown as the server has it, which may be tidier.
on("settled", ({ detail: { fields, isRefused } }) => {
  for (const field of isRefused ? [] : editedFields(stage())) {
    const wasSent = field.type === "text" && field.value === fields[field.name];
    if (wasSent) field.value = field.defaultValue;
  }
});

// Every form that posts from a live page is an action.
table.addEventListener("htmx:beforeProcessNode", ({ target }) => {
  if (target.matches("form[method=post]:not([hx-post])")) target.setAttribute("hx-post", "");
});

// Until now htmx has left the forms alone: without this script they would not be queued.
table.removeAttribute("hx-disable");
htmx.process(table);

// On a slow line, a setting can be changed before this script has arrived.
for (const form of table.querySelectorAll("form[hx-trigger]")) {
  const isChanged = [...form.elements].some((field) => field.checked !== field.defaultChecked);
  if (isChanged) htmx.trigger(form, "change");
}

// A game without a room has nobody to tell it of changes, such as those made in another tab.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && !table.dataset.socket) refresh();
});

if (!navigator.cookieEnabled) notify(word("no-cookies"), { lasting: true });
