import { type AppLanguage, languageParameter } from "../languages";
import { nextEvent } from "./waiting";

/**
 * Registers the service worker that stores the app in a language, and waits until its files are stored.
 * If that fails, the earlier worker and its files stay.
 */
export async function installWorker(language: AppLanguage): Promise<void> {
  const { installing } = await navigator.serviceWorker.register(`worker.js?${languageParameter}=${language}`);
  if (!installing) return;
  if (installing.state === "installing") await nextEvent(installing, "statechange");
  if (installing.state === "redundant") throw new Error("The app’s files could not be stored.");
}

/** The old worker may first have audio to deliver, which only a reload ends. */
const takeoverTimeout = 5000;

/** A page that loads while one worker hands over to the next can hold that up, and with it any later worker. */
export async function waitForTakeover(): Promise<void> {
  const registration = await navigator.serviceWorker.ready;
  const newest = registration.waiting ?? registration.active;
  if (!newest || newest.state === "activated") return;
  await new Promise<void>((resolve) => {
    newest.addEventListener("statechange", () => newest.state === "activated" && resolve());
    setTimeout(resolve, takeoverTimeout);
  });
}
