// The server has forgotten this browser. This forgets its settings and the tips it has seen.
localStorage.clear();
