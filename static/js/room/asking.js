import { on } from "../live/stage.js";

// No folds a question away. Without this script it loads the page again, which does the same.
document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-no]")?.closest("details");
  if (!question) return;
  event.preventDefault();
  question.open = false;
  question.querySelector("summary").focus();
});

// A fold at the foot of a phone's screen would open out of sight.
document.addEventListener("click", (event) => {
  const fold = event.target.closest("#stage summary")?.parentElement;
  if (fold && !fold.open) requestAnimationFrame(() => fold.scrollIntoView({ block: "nearest" }));
});

// Leave is asked at the foot of the page, and what became of it is shown at the top.
on("settled", ({ detail: { fields, isRefused } }) => {
  if (fields.do === "leave" && !isRefused) scrollTo(0, 0);
});
