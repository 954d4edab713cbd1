import { locale } from "../platform/browser/language";
import { common } from "./strings";

/** 3:07, or 1:02:07. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const pad = (value: number): string => String(value).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(seconds % 60)}`;
}

/** A length in whole minutes, and never none. */
export function roughLength(milliseconds: number): string {
  return common.minutes(Math.max(Math.round(milliseconds / 60_000), 1));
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

export function dateAndTime(time: number): string {
  return new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
}
