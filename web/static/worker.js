// The service worker: it keeps one whole deployment, so that the site works offline.
"use strict";

// Each file of this deployment with its hash, those that every visitor needs, and those of each language.
const { files, core, editions } = {{.Site}};
// Other sites may share this origin, so the cache's name holds the scope.
const family = `bayeslab ${registration.scope} `;
const cacheName = family + "{{.Version}}";
const patienceMs = 3000;

// pathOf returns a URL as files lists it.
const pathOf = (url) => url.split(/[?#]/)[0].slice(registration.scope.length).replace(/^(index\.html)?$/, "./");

// Fetches whichever of paths the cache lacks. The hashes make that fail if the server is between two deployments.
async function keep(paths) {
  const cache = await caches.open(cacheName);
  const kept = (await cache.keys()).map((request) => pathOf(request.url));
  await cache.addAll(paths.filter((path) => !kept.includes(path)).map((path) =>
    new Request(path, { integrity: files[path], cache: path.startsWith("assets/") ? "default" : "no-cache" })));
}

const withCore = (wanted) => [...core, ...wanted.flatMap(Object.values)];

// If the install fails, the old deployment stays.
addEventListener("install", (event) => event.waitUntil((async () => {
  const open = (await clients.matchAll({ includeUncontrolled: true })).map((client) => pathOf(client.url));
  await keep(withCore(editions.filter(({ page }) => open.includes(page))));
  await skipWaiting();
})()));

addEventListener("activate", (event) => event.waitUntil((async () => {
  const older = (await caches.keys()).filter((name) => name.startsWith(family) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
})()));

// Once a bench of the lab has been used, it asks for all of its data to be kept, by how the files' names start.
addEventListener("message", (event) => {
  const wanted = Object.keys(files).filter((path) => path.startsWith("assets/data.") && path.includes("/" + event.data));
  event.waitUntil(keep(wanted).catch(() => {}));
});

// The page comes from the network when it can, so a new deployment shows at once. It names its
// assets by their content, so they cannot be mixed with another deployment's.
async function page(url) {
  // Offline, another language is better than nothing.
  let kept;
  for (const path of [pathOf(url), ...editions.map(({ page }) => page)]) kept ??= await caches.match(path, { cacheName });
  const fresh = fetch(url, { cache: "no-cache", redirect: "manual" });
  if (!kept) return fresh;
  const late = new Promise((resolve) => pathOf(kept.url) === pathOf(url) && setTimeout(resolve, patienceMs, kept));
  const usable = (response) => response.ok || response.type === "opaqueredirect"; // the site may have moved
  return Promise.race([fresh.then((response) => (usable(response) ? response : kept), () => kept), late]);
}

async function asset(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (editions.some(({ page }) => page === path)) {
    event.respondWith(page(event.request.url));
    return;
  }
  // A page that starts asks for its catalogue. That is the time to add its language, and to rebuild a cache that was cleared.
  const started = editions.filter(({ catalogue }) => catalogue === path);
  const response = asset(event.request);
  event.respondWith(response);
  if (path in files) event.waitUntil(response.then(() => keep(started.length ? withCore(started) : [path])).catch(() => {}));
});
