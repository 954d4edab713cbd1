import { inAppLanguage } from "../../../platform/browser/language";
import { english } from "./en";
import { chinese } from "./zh";

export const t = inAppLanguage({ en: english, zh: chinese });
