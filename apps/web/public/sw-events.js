/* What the service worker does besides serving the page's files, which Workbox does; see vite.config.ts. */

const PREVIOUS = `gridplay-previous-${registration.scope}`;

/** A new version takes over at once, while tabs of the one before may still have parts to load. */
async function keepPreviousAssets() {
  await caches.delete(PREVIOUS);
  const [current, previous] = await Promise.all(
    [`workbox-precache-v2-${registration.scope}`, PREVIOUS].map((name) => caches.open(name)),
  );
  for (const request of await current.keys())
    if (request.url.includes("/assets/")) await previous.put(request, await current.match(request));
}

addEventListener("install", (event) => registration.active && event.waitUntil(keepPreviousAssets()));

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(clients.matchAll().then(([lastUsed]) => lastUsed?.focus()));
});
