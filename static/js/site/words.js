// Scripts hold no words. The page has them, in its own language, in templates.
export function word(name) {
  const templates = [...document.querySelectorAll("template")];
  const found = templates.map(({ content }) => content.querySelector(`[data-word="${name}"]`));
  return found.find(Boolean).textContent;
}
