// Has htmx morph an element in place, keeping what the player is in the middle of.

// Without either library this throws, so no module that needs it runs, and the plain forms play.
const { swap } = htmx;
const { callbacks } = Idiomorph.defaults;

// A form that is saving itself holds a newer choice than any stage.
function belongsToPlayer(attribute, element) {
  if (attribute === "aria-busy") return element.matches("form");
  if (attribute === "checked") return element.matches("form[aria-busy] *");
  if (attribute === "value") return element.type === "text" && !element.readOnly;
  return attribute === "open";
}

callbacks.beforeAttributeUpdated = (attribute, element) => !belongsToPlayer(attribute, element);
callbacks.beforeNodeMorphed = (node) => node.id !== "tip"; // which a script writes
callbacks.afterNodeMorphed = (field, next) => {
  // Text that the server has sent back is no longer text that a reload would lose.
  if (field.type === "text" && field.value === next.value) field.defaultValue = next.value;
};

export function morph(element, html, swapStyle = "morph") {
  const hadFocus = element.contains(document.activeElement);
  swap(element, html, { swapStyle }, { contextElement: element });
  element.dispatchEvent(new Event("pig:morphed", { bubbles: true }));
  if (hadFocus && !element.contains(document.activeElement)) {
    // Never a button: the next key press must not set off something that has just appeared.
    document.getElementById("headline")?.focus({ preventScroll: true });
  }
}
