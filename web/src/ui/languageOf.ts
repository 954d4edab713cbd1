import { chineseTag } from "../platform/browser/language";

/** The language to draw text in. Chinese and Japanese share characters, but shape them differently. */
export function languageOf(text: string | undefined = ""): string | undefined {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return "ja";
  if (/\p{sc=Hangul}/u.test(text)) return "ko";
  return /\p{sc=Han}/u.test(text) ? chineseTag : undefined;
}
