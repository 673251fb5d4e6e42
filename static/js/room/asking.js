// No folds a question away. Without this script it loads the page again, which does the same.
document.addEventListener("click", (event) => {
  const question = event.target.closest("[data-no]")?.closest("details");
  if (!question) return;
  event.preventDefault();
  question.open = false;
  question.querySelector("summary").focus();
});
