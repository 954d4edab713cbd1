import { english } from "./en";
import { chinese } from "./zh";

export const t = APP_LANGUAGE === "en" ? english : chinese;
