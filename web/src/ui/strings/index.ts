import { inAppLanguage } from "../../platform/browser/language";
import { english } from "./en";
import { chinese } from "./zh";

/** The words that the generic components use, and those that several features share. */
export const common = inAppLanguage({ en: english, zh: chinese });
