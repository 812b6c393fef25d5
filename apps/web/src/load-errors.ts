// The browser's own message names a script, and does not say what to do.
addEventListener("vite:preloadError", ({ payload }) => {
  payload.message = "Part of the page could not be loaded. Check your connection, and reload the page.";
});
