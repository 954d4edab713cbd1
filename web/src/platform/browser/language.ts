export const preferredLanguages: readonly string[] = navigator.languages;

const appLanguages = ["en", "zh"] as const;
type AppLanguage = (typeof appLanguages)[number];

function appLanguageFor(tag: string): AppLanguage | undefined {
  return appLanguages.find((language) => language === tag.toLowerCase().split("-")[0]);
}

/** The first of the browser's languages that the app has, with its region, which dates and times follow. */
export const locale: string = preferredLanguages.find(appLanguageFor)?.split("@")[0] ?? "en";

export const appLanguage: AppLanguage = appLanguageFor(locale) ?? "en";

/** Picks the translation that the app is shown in. */
export function inAppLanguage<Strings>(translations: Record<AppLanguage, Strings>): Strings {
  return translations[appLanguage];
}
