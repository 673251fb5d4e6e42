// Choosing an opponent that has a data-target picks that target, and choosing another puts the
// earlier one back. A target that the player has picked is left alone.
const { form } = document.querySelector("[name=opponent]");
const targets = form.elements.target;
const usual = form.querySelector("[name=opponent]:checked")?.dataset.target
  ? form.dataset.usualTarget
  : targets.value;
let hasPicked = false;

form.addEventListener("click", ({ target: control }) => {
  hasPicked ||= control.name === "target";
});

form.addEventListener("change", ({ target: control }) => {
  hasPicked ||= control.name === "target";
  if (control.name === "opponent" && !hasPicked) targets.value = control.dataset.target ?? usual;
});
