// Keeps the home page's games, and the count in its title, fresh in a tab that is left open.
const EVERY_MS = 60_000;

async function fetchPage() {
  try {
    const answer = await fetch(location.href);
    return answer.ok ? new DOMParser().parseFromString(await answer.text(), "text/html") : null;
  } catch {
    return null; // offline: the next try will do
  }
}

async function refresh() {
  const page = await fetchPage();
  if (!page) return;
  document.title = page.title;
  const [shown, next] = [document, page].map((each) => each.getElementById("carry-on"));
  if (!shown || !next) return shown?.remove();
  for (const fold of next.querySelectorAll("details")) {
    fold.open = Boolean(document.getElementById(fold.id)?.open);
  }
  if (shown.isEqualNode(next)) return;
  const { activeElement } = document;
  const place = (element) => element.href ?? element.parentElement.id;
  shown.replaceWith(next);
  if (!shown.contains(activeElement)) return;
  [...next.querySelectorAll("a, summary")]
    .find((each) => place(each) === place(activeElement))
    ?.focus({ preventScroll: true });
}

setInterval(refresh, EVERY_MS);
document.addEventListener("visibilitychange", () => document.hidden || refresh());
