// Updates an element in place, keeping what the player is in the middle of.

// Without either library this throws, so no module that needs it runs, and the plain forms play.
const { process } = htmx;
const { morph: idiomorph } = Idiomorph;

// A script writes the tip. A form that is saving itself holds a newer choice than any stage.
const LEFT_ALONE = "#tip, form[hx-trigger][aria-busy]";

function belongsToPlayer(attribute, element) {
  if (attribute === "open") return true;
  if (attribute === "aria-busy") return element.matches("form");
  return attribute === "value" && element.type === "text" && !element.readOnly;
}

// Text that the server has sent back is no longer text that a reload would lose.
function noteIfSaved(field, next) {
  if (field.type === "text" && field.value === next.value) field.defaultValue = next.value;
}

export function morph(element, next, morphStyle = "outerHTML") {
  const hadFocus = element.contains(document.activeElement);
  idiomorph(element, next, {
    morphStyle,
    callbacks: {
      beforeAttributeUpdated: (attribute, node) => !belongsToPlayer(attribute, node),
      beforeNodeMorphed: (node) => !node.matches?.(LEFT_ALONE),
      afterNodeMorphed: noteIfSaved,
    },
  });
  process(element);
  element.dispatchEvent(new Event("pig:morphed", { bubbles: true }));
  if (hadFocus && !element.contains(document.activeElement)) {
    // Never a button: the next key press must not set off something that has just appeared.
    document.getElementById("headline")?.focus({ preventScroll: true });
  }
}
