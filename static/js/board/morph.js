// Updates an element in place, keeping what the player is in the middle of.

// A form that saves itself, while its latest choice is on its way. htmx marks it with a class.
const isSaving = (form) => form?.matches("[hx-trigger].htmx-request");

function belongsToPlayer(attribute, element) {
  if (attribute === "open") return true;
  if (attribute === "class") return isSaving(element);
  if (attribute === "checked") return isSaving(element.form);
  return attribute === "value" && element.type === "text";
}

export function morph(element, next, morphStyle = "outerHTML") {
  const hadFocus = element.contains(document.activeElement);
  Idiomorph.morph(element, next, {
    morphStyle,
    callbacks: {
      beforeAttributeUpdated: (attribute, node) => !belongsToPlayer(attribute, node),
      beforeNodeMorphed: (node) => node.id !== "tip",
    },
  });
  htmx.process(element);
  element.dispatchEvent(new Event("pig:morphed", { bubbles: true }));
  if (hadFocus && !element.contains(document.activeElement)) {
    // Never a button: the next key press must not set off something that has just appeared.
    document.getElementById("headline").focus({ preventScroll: true });
  }
}
