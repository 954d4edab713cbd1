/** The choice is in localStorage, because the start script cannot wait for IndexedDB. */

import { type AppLanguage, appLanguages, systemLanguage } from "../languages";

const key = "earshot/language";

export function readLanguageChoice(): AppLanguage | undefined {
  try {
    return appLanguages.find((language) => language === localStorage.getItem(key));
  } catch {
    // A browser that blocks storage has no choice stored.
    return undefined;
  }
}

/** Throws if the browser blocks storage. */
export function writeLanguageChoice(language: AppLanguage | undefined): void {
  if (language) localStorage.setItem(key, language);
  else localStorage.removeItem(key);
}

export function preferredLanguage(): AppLanguage {
  return readLanguageChoice() ?? systemLanguage();
}
