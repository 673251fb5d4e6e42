document.addEventListener("htmx:afterSwap", ({ detail }) => {
  for (const button of document.querySelectorAll("[data-share]")) button.hidden = false;

  // The address follows the strategy, so that Back, a reload and a change of language keep it.
  const address = new URL(detail.xhr.responseURL);
  history.replaceState(null, "", address.pathname + address.search);
  for (const link of document.querySelectorAll("a[hreflang]")) {
    address.searchParams.set("lang", link.hreflang);
    link.search = address.search;
  }
});
