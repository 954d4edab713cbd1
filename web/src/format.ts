import type { Album, Artist, Playlist } from "./generated/swift";
import { t } from "./strings";
import { english } from "./strings/en";

/** 3:07, or 1:02:07. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

export function artistName({ kind, name }: Artist): string {
  return kind === "named" ? name : t.artistKinds[kind];
}

/** A credit in the app's language, if it is one of the two that the server words itself. */
export function creditName(credit: string | undefined): string | undefined {
  const kind = (["various", "unknown"] as const).find((kind) => english.artistKinds[kind] === credit);
  return kind ? t.artistKinds[kind] : credit;
}

/** Joins those facts that are known. */
export function facts(...parts: (string | number | undefined | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** How many tracks it has, and how long they last. */
export function lengthFacts({ trackCount, duration }: Album | Playlist): string {
  const minutes = Math.round(duration / 60_000);
  return facts(t.trackCount(trackCount), minutes && t.minutes(minutes));
}

/** The language to draw text in. Chinese and Japanese share characters, but shape them differently. */
export function languageOf(text: string | undefined = ""): string | undefined {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return "ja";
  if (/\p{sc=Hangul}/u.test(text)) return "ko";
  return /\p{sc=Han}/u.test(text) ? "zh" : undefined;
}
