// Updates an element in place, keeping what the player is in the middle of.

// Without either library this throws, so no module that needs it runs, and the plain forms play.
const { process } = htmx;
const { morph: idiomorph } = Idiomorph;

function belongsToPlayer(attribute, element) {
  if (attribute === "open") return true;
  if (attribute === "aria-busy") return element.matches("form");
  if (attribute === "checked") return element.form?.hasAttribute("aria-busy"); // on its way
  return attribute === "value" && element.type === "text" && !element.readOnly;
}

export function morph(element, next, morphStyle = "outerHTML") {
  const hadFocus = element.contains(document.activeElement);
  idiomorph(element, next, {
    morphStyle,
    callbacks: {
      beforeAttributeUpdated: (attribute, node) => !belongsToPlayer(attribute, node),
      beforeNodeMorphed: (node) => node.id !== "tip",
    },
  });
  process(element);
  element.dispatchEvent(new Event("pig:morphed", { bubbles: true }));
  if (hadFocus && !element.contains(document.activeElement)) {
    // Never a button: the next key press must not set off something that has just appeared.
    document.getElementById("headline")?.focus({ preventScroll: true });
  }
}
