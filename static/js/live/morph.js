// Has htmx morph an element in place, keeping what the player is in the middle of.

// Without either library this throws, so no module that needs it runs, and the plain forms play.
const { swap } = htmx;
const { callbacks } = Idiomorph.defaults;

const FIELDS = "input:not([type=hidden]), textarea, option";
const AS_DRAWN = { value: "defaultValue", checked: "defaultChecked", selected: "defaultSelected" };

let edited = new Set();

function stateOf(field) {
  if (field.matches("option")) return "selected";
  return field.matches("[type=checkbox], [type=radio]") ? "checked" : "value";
}

// A form that saves itself holds a newer choice than the stage only until it has been answered.
function isEdited(field) {
  if (field.form?.matches("[hx-trigger]")) return field.form.matches("[aria-busy]");
  return field[stateOf(field)] !== field[AS_DRAWN[stateOf(field)]];
}

export const editedFields = (element) => [...element.querySelectorAll(FIELDS)].filter(isEdited);

callbacks.beforeNodeMorphed = (node, next) => {
  if (node.name !== next.name) edited.delete(node); // the node is being reused for another field
  // A socket's stage cannot know the name that this browser last used, and must not wipe it.
  else if (next.matches?.('[data-offered][value=""]')) next.defaultValue = node.defaultValue;
  return node.id !== "tip"; // which a script writes
};

callbacks.beforeAttributeUpdated = (attribute, element) => {
  if (attribute === "aria-busy") return !element.matches("form");
  return attribute !== "open" && !(edited.has(element) && attribute === stateOf(element));
};

// A field counts as edited for as long as it differs from the server's latest word on it.
callbacks.afterNodeMorphed = (field, next) => {
  const state = edited.has(field) && stateOf(field);
  if (state === "value" || (state && field[state] === next[state])) {
    field[AS_DRAWN[state]] = next[AS_DRAWN[state]];
  }
};

export function morph(element, html, swapStyle = "morph") {
  const hadFocus = element.contains(document.activeElement);
  edited = new Set(editedFields(element));
  swap(element, html, { swapStyle }, { contextElement: element });
  element.dispatchEvent(new Event("pig:morphed", { bubbles: true }));
  if (hadFocus && !element.contains(document.activeElement)) {
    // Never a button: the next key press must not set off something that has just appeared.
    document.getElementById("headline")?.focus({ preventScroll: true });
  }
}
