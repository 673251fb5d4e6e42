// After "Forget this browser", a page from before it is fetched afresh. Back could otherwise bring
// it out of a cache, or fill its fields in again, and another tab would go on showing it.
import { recall } from "./storage.js";

const isFromBefore = () => recall("forgotten") !== (history.state?.forgotten ?? null);

function stamp() {
  history.replaceState({ ...history.state, forgotten: recall("forgotten") }, "");
}

function fetchAfresh() {
  stamp();
  document.body.style.display = "none";
  // Whole, since a path that opens with two slashes would be read as another site.
  location.replace(location.origin + location.pathname + location.search);
}

addEventListener("pageshow", ({ persisted }) => {
  if (!isFromBefore()) return;
  const [arrival] = performance.getEntriesByType("navigation");
  if (persisted || arrival?.type === "back_forward") fetchAfresh();
  else stamp();
});

addEventListener("storage", ({ key }) => key === "pig:forgotten" && fetchAfresh());
