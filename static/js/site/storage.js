// What this browser keeps for itself. Storage throws where it is blocked, and nothing is kept.
export function recall(key) {
  try {
    return localStorage.getItem(`pig:${key}`);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`pig:${key}`, value);
  } catch {}
}

export function clear() {
  try {
    localStorage.clear();
  } catch {}
}
