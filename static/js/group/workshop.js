// A button that opens a new tab is no action: the browser sends its form, and htmx never hears.
document.addEventListener(
  "submit",
  (event) => event.submitter?.matches("[formtarget]") && event.stopPropagation(),
  { capture: true },
);
