import { locale } from "../platform/browser/language";

/** 48 MB, or 1.2 GB. */
export function byteSize(bytes: number): string {
  const [number, unit] = bytes < 1e9 ? [bytes / 1e6, "MB"] : [bytes / 1e9, "GB"];
  const shown = bytes > 0 ? Math.max(number, 0.1) : 0;
  return `${shown.toLocaleString(locale, { maximumFractionDigits: number < 10 ? 1 : 0 })} ${unit}`;
}
