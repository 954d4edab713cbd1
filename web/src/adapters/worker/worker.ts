/** Keeps the app's own files, so that it opens with no network. It leaves every other request alone. */

export {};

declare const self: ServiceWorkerGlobalScope;
/** Set by the build: a hash of the app's files, and their paths. */
declare const BUILD: string;
declare const FILES: string[];

const cachePrefix = `earshot-app/${self.registration.scope}/`;
const cacheName = cachePrefix + BUILD;
const addresses = new Set(FILES.map((file) => new URL(file, self.registration.scope).href));

async function install(): Promise<void> {
  await (await caches.open(cacheName)).addAll([...addresses]);
  // A page that is open has already loaded all that it needs, so the new version need not wait for it.
  await self.skipWaiting();
}

async function removeOlderBuilds(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all(older.map((name) => caches.delete(name)));
}

async function respond(address: string, request: Request): Promise<Response> {
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(removeOlderBuilds()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method === "GET" && addresses.has(address))
    event.respondWith(respond(address, event.request));
});
