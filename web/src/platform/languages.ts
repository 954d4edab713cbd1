/** The app's languages, as the start script, the app and the service worker all see them. */

export const appLanguages = ["en", "zh-Hans", "zh-Hant"] as const;
export type AppLanguage = (typeof appLanguages)[number];

/** In the service worker's address, names the language whose script it stores. */
export const languageParameter = "language";

/** The app's language for a tag such as en-GB or zh-TW. A script subtag counts for more than a region. */
export function appLanguageFor(tag: string): AppLanguage | undefined {
  const [language, ...subtags] = tag.toLowerCase().split("-");
  if (language === "en") return "en";
  if (language !== "zh") return undefined;
  if (subtags.includes("hans")) return "zh-Hans";
  return subtags.some((subtag) => ["hant", "tw", "hk", "mo"].includes(subtag)) ? "zh-Hant" : "zh-Hans";
}

/** The first of the browser's languages that the app has. */
export function systemLanguage(): AppLanguage {
  return navigator.languages.map(appLanguageFor).find(Boolean) ?? "en";
}
