import type { SpokenLanguage } from "../generated/swift";
import { preferredLanguages } from "../platform/browser/language";
import { english, type Strings } from "./en";
import { chinese } from "./zh";

const translations: Record<string, Strings> = { en: english, zh: chinese };

const translationFor = (tag: string): Strings | undefined =>
  translations[tag.toLowerCase().split("-")[0] ?? ""];

/** The first of the browser's languages that the app has, with its region, which dates and times follow. */
export const locale: string = preferredLanguages.find(translationFor)?.split("@")[0] ?? english.languageTag;

/** The app's words. */
export const t: Strings = translationFor(locale) ?? english;

/** The app's language, as the server names it. */
export const spokenLanguage: SpokenLanguage = t === chinese ? "zh" : "en";
