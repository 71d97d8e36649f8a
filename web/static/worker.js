// The service worker: it keeps one whole deployment, so that the site works offline.
"use strict";

// Each file of this deployment, with its hash.
const files = {{.Integrity}};
// Other sites may share this origin, so the cache's name holds the scope.
const family = `bayeslab ${registration.scope} `;
const cacheName = family + "{{.Version}}";
const patienceMs = 3000;

// Fetches whatever the cache lacks. The hashes make that fail if the server is between two deployments.
async function fillCache() {
  const cache = await caches.open(cacheName);
  const kept = (await cache.keys()).map((request) => request.url);
  const requests = Object.entries(files).map(([url, integrity]) =>
    new Request(url, { integrity, cache: url.startsWith("assets/") ? "default" : "no-cache" }));
  await cache.addAll(requests.filter((request) => !kept.includes(request.url)));
}

// If the install fails, the old deployment stays.
addEventListener("install", (event) => event.waitUntil(fillCache().then(() => skipWaiting())));

addEventListener("activate", (event) => event.waitUntil((async () => {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
})()));

// The page comes from the network when it can, so a new deployment shows at once. It names its
// assets by their content, so they cannot be mixed with another deployment's.
async function page(url) {
  const kept = await caches.match("./", { cacheName });
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => setTimeout(resolve, patienceMs, kept));
  const usable = (response) => response.ok || response.type === "opaqueredirect"; // the site may have moved
  return Promise.race([fresh.then((response) => (usable(response) ? response : kept), () => kept), late]);
}

async function asset(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  const isPage = [registration.scope, registration.scope + "index.html"].includes(url.origin + url.pathname);
  event.respondWith(isPage ? page(url) : asset(event.request));
  // The browser may have cleared the cache and kept this worker. Offline, the next visit tries again.
  if (isPage) event.waitUntil(fillCache().catch(() => {}));
});
