import { type AppLanguage, languageParameter } from "../languages";

/**
 * Registers the service worker that stores the app in a language, and waits until its files are stored.
 * If that fails, the earlier worker and its files stay.
 */
export async function installWorker(language: AppLanguage): Promise<void> {
  const { installing } = await navigator.serviceWorker.register(`worker.js?${languageParameter}=${language}`);
  if (!installing) return;
  if (installing.state === "installing") {
    await new Promise((resolve) => installing.addEventListener("statechange", resolve, { once: true }));
  }
  if (installing.state === "redundant") throw new Error("The app’s files could not be stored.");
}
