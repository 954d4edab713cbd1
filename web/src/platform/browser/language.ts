import type { SpokenLanguage } from "../../generated/swift";
import { type AppLanguage, appLanguageFor, systemLanguage } from "../languages";
import { overNetwork, RequestError } from "../server/requestError";
import { writeLanguageChoice } from "./languageChoice";
import { installWorker, waitForTakeover } from "./serviceWorker";

export type { AppLanguage } from "../languages";

/** Each language's name for itself, which is the same in every translation. */
export const languageNames: Record<AppLanguage, string> = {
  en: "English",
  "zh-Hans": "简体中文",
  "zh-Hant": "繁體中文",
};

/** The language that the app is shown in. */
const appLanguage: AppLanguage = APP_LANGUAGE;

/** The app's language as the server names it, with no difference between the two written forms of Chinese. */
export const spokenLanguage: SpokenLanguage = appLanguage === "en" ? "en" : "zh";

const browserTags = navigator.languages.map((tag) => tag.replace(/@.*/, ""));

/** The app's language with the browser's region for it, which dates and numbers follow. */
export const locale: string = browserTags.find((tag) => appLanguageFor(tag) === appLanguage) ?? appLanguage;

/** The form of Chinese that the listener reads: the app's, or else the browser's. */
export const chineseTag: string =
  [appLanguage, ...browserTags.map(appLanguageFor)].find((language) => language?.startsWith("zh")) ?? "zh";

/**
 * Stores the app in that language, remembers the choice and reloads, unless it is shown in that already.
 * If it rejects, the choice is unchanged.
 */
export async function chooseLanguage(language: AppLanguage | undefined): Promise<void> {
  const wanted = language ?? systemLanguage();
  if (wanted !== appLanguage) await download(wanted);

  try {
    writeLanguageChoice(language);
  } catch (cause) {
    throw new RequestError("notStored", String(cause));
  }
  if (wanted !== appLanguage) location.reload();
}

async function download(language: AppLanguage): Promise<void> {
  if (navigator.serviceWorker?.controller) return overNetwork(installWorker(language)).then(waitForTakeover);
  // With no service worker, a reload needs the server that the page came from.
  const response = await overNetwork(fetch(location.pathname, { cache: "no-store" }));
  if (!response.ok) throw new RequestError("offline", `HTTP ${response.status}`);
}
