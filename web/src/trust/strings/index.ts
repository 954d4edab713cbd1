import { english } from "./en";
import { chinese } from "./zh";

export const words = APP_LANGUAGE === "en" ? english : chinese;
