// A presenter's clicker, or Space, steps through the debrief a whole picture at a time.
const STEPS = { " ": 1, PageDown: 1, ArrowRight: 1, PageUp: -1, ArrowLeft: -1 };

const slides = [...document.querySelectorAll(".slide")];
const distance = (slide) => Math.abs(slide.getBoundingClientRect().top);

document.addEventListener("keydown", (event) => {
  const isModified = event.ctrlKey || event.metaKey || event.altKey || event.shiftKey;
  if (!STEPS[event.key] || isModified || event.target.closest("details")) return;
  const current = slides.reduce((one, other) => (distance(other) < distance(one) ? other : one));
  const next = slides[slides.indexOf(current) + STEPS[event.key]];
  if (!next || current.offsetHeight > innerHeight + 1) return; // then the browser's own scrolling
  event.preventDefault();
  next.scrollIntoView();
});
