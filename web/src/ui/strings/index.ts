import { english } from "./en";
import { chinese } from "./zh";

/** The words that the generic components use, and those that several features share. */
export const common = APP_LANGUAGE === "en" ? english : chinese;
