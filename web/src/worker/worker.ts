/** Keeps the app's own files, so that it opens with no network, reads audio through the cache, and shows pushes. */

import { type AppLanguage, appLanguageFor, languageParameter, systemLanguage } from "../platform/languages";
import type { FillRequest } from "../platform/storage/workerProtocol";
import { AudioService, audioRequestOf } from "./audioService";
import { openNotification, showNotification } from "./notifications";

declare const self: ServiceWorkerGlobalScope;
/** Set by the build: a hash of the app's files, their paths, and that of the core among them. */
declare const BUILD: string;
declare const FILES: string[];
declare const CORE: string;
/** Set by the build: the app's script in each language. These are not among `FILES`. */
declare const SCRIPTS: Record<AppLanguage, string>;

/** How long a launch waits for a language that is not stored, in milliseconds. */
const otherLanguageTimeout = 3000;

// Version 0.1.0 registers the worker with no language.
const language =
  appLanguageFor(new URL(location.href).searchParams.get(languageParameter) ?? "") ?? systemLanguage();

const cachePrefix = `earshot-app/${self.registration.scope}/`;
const cacheName = `${cachePrefix}${language}/${BUILD}`;
const addressOf = (file: string): string => new URL(file, self.registration.scope).href;
const addresses = new Set([...FILES, SCRIPTS[language]].map(addressOf));
const scriptAddresses = new Set(Object.values(SCRIPTS).map(addressOf));
const audio = new AudioService(() => WebAssembly.compileStreaming(appFile(addressOf(CORE))));

async function install(): Promise<void> {
  await (await caches.open(cacheName)).addAll([...addresses]);
  // An open page has loaded all that it needs, and a player asks again for a reply that breaks off.
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
  await Promise.all([self.clients.claim(), ...older.map((name) => caches.delete(name))]);
}

async function appFile(address: string): Promise<Response> {
  return (await caches.match(address, { cacheName, ignoreVary: true })) ?? fetch(address);
}

/** The system's language may change while the device is offline. The app then opens in the stored one. */
async function scriptInOtherLanguage(address: string): Promise<Response> {
  // After a choice of language, this worker's successor has stored it already.
  const stored = await caches.match(address, { ignoreVary: true });
  if (stored) return stored;
  const timeout = new Promise<Response>((resolve) =>
    setTimeout(resolve, otherLanguageTimeout, Response.error()),
  );
  const response = await Promise.race([fetch(address).catch(() => Response.error()), timeout]);
  return response.ok ? response : appFile(addressOf(SCRIPTS[language]));
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const { method, url, headers } = event.request;
  if (method !== "GET") return;
  const { origin, pathname } = new URL(url);
  const request = audioRequestOf(url);
  if (request) event.respondWith(audio.play(request, headers.get("Range") ?? undefined));
  else if (addresses.has(origin + pathname)) event.respondWith(appFile(origin + pathname));
  else if (scriptAddresses.has(url)) event.respondWith(scriptInOtherLanguage(url));
});

self.addEventListener(
  "push",
  (event) => event.data && event.waitUntil(showNotification(event.data.json(), language)),
);
self.addEventListener("notificationclick", (event) => event.waitUntil(openNotification(event.notification)));

self.addEventListener("message", (event) => {
  const [port] = event.ports;
  // A forced reload leaves a page without its worker, and so without what is stored.
  if (event.data === "claim") event.waitUntil(self.clients.claim());
  else if (port) event.waitUntil(audio.fill(event.data as FillRequest, port));
});
