import type { Artist, AudioFormat, Playlist, Track } from "../generated/swift";
import { locale, t } from "../strings";
import { english } from "../strings/en";

/** 3:07, or 1:02:07. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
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

/** Empty for those two, which are no use in a search. */
export function realCredit(credit = ""): string {
  return Object.values(english.artistKinds).includes(credit) ? "" : credit;
}

/** Joins those facts that are known. */
export function facts(...parts: (string | number | undefined | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** How many tracks it has, and how long they last. */
export function lengthFacts({ trackCount, duration }: { trackCount: number; duration: number }): string {
  const minutes = Math.round(duration / 60_000);
  return facts(t.trackCount(trackCount), minutes && t.minutes(minutes));
}

/** A length in whole minutes, and never none. */
export function roughLength(milliseconds: number): string {
  return t.minutes(Math.max(Math.round(milliseconds / 60_000), 1));
}

/** 48 MB, or 1.2 GB. */
export function byteSize(bytes: number): string {
  const [number, unit] = bytes < 1e9 ? [bytes / 1e6, "MB"] : [bytes / 1e9, "GB"];
  const shown = bytes > 0 ? Math.max(number, 0.1) : 0;
  return `${shown.toLocaleString(locale, { maximumFractionDigits: number < 10 ? 1 : 0 })} ${unit}`;
}

export function playlistName({ kind, name }: Playlist): string {
  return kind === "favourites" ? t.favourites : name;
}

export function timeOfDay(time: number): string {
  return new Date(time).toLocaleTimeString(locale, { timeStyle: "short" });
}

/** Today's times need no date. */
export function dayAndTime(time: number): string {
  const date = new Date(time);
  return date.toDateString() === new Date().toDateString() ? timeOfDay(time) : day(time);
}

/** This year's days need no year. */
export function day(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(locale, { year, month: "short", day: "numeric" });
}

/** From as much of YYYY-MM-DD as is known. */
export function releaseDay(date: string): string {
  const time = new Date(`${date}T12:00`).getTime();
  return date.length === 10 && !Number.isNaN(time) ? day(time) : date.slice(0, 4);
}

const formatNames: Partial<Record<AudioFormat, string>> = {
  vorbis: "Vorbis",
  opus: "Opus",
  wavpack: "WavPack",
  musepack: "Musepack",
  other: "",
};

/** Such as "FLAC · 44.1 kHz · 912 kbit/s". The bit rate is the mean. */
export function formatFacts(tracks: Track[]): string {
  const all = (fact: (track: Track) => string | number): string =>
    [...new Set(tracks.map(fact))].filter(Boolean).join(", ");
  // A track of a cue sheet is served as FLAC, whatever its file is.
  const formats = all(({ item, file }) =>
    file.isShared
      ? (file.path.split(".").at(-1) ?? "").toUpperCase()
      : (formatNames[item.format] ?? item.format.toUpperCase()),
  );
  const rates = all(({ file }) => file.sampleRate / 1000);
  const bits = Math.round(tracks.reduce((sum, { file }) => sum + file.kilobitsPerSecond, 0) / tracks.length);
  return facts(formats, rates && `${rates} kHz`, bits && `${bits} kbit/s`);
}

/** The language to draw text in. Chinese and Japanese share characters, but shape them differently. */
export function languageOf(text: string | undefined = ""): string | undefined {
  if (/[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text)) return "ja";
  if (/\p{sc=Hangul}/u.test(text)) return "ko";
  return /\p{sc=Han}/u.test(text) ? "zh" : undefined;
}

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(t.languageTag, { dateStyle: "medium", timeStyle: "short" });
}
