import { preferredLanguages } from "../adapters/browser";
import { english, type Strings } from "./en";
import { chinese } from "./zh";

const translations: Record<string, Strings> = { en: english, zh: chinese };

/** The app's words, in the first of the browser's languages that it has. */
export const t: Strings =
  preferredLanguages.map((tag) => translations[tag.toLowerCase().split("-")[0] ?? ""]).find(Boolean) ??
  english;
