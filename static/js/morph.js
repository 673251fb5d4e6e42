// Updates an element in place, keeping what the player is in the middle of.

function isPlayers(attribute, element) {
  if (attribute === "open") return true;
  return attribute === "value" && element.type === "text";
}

export function morph(element, next, morphStyle = "outerHTML") {
  const hadFocus = element.contains(document.activeElement);
  Idiomorph.morph(element, next, {
    morphStyle,
    callbacks: {
      beforeAttributeUpdated: (attribute, node) => !isPlayers(attribute, node),
      beforeNodeMorphed: (node) => node.id !== "tip",
    },
  });
  htmx.process(element);
  if (hadFocus && !element.contains(document.activeElement)) {
    // Never a button: the next key press must not set off something that has just appeared.
    document.getElementById("headline").focus({ preventScroll: true });
  }
}
