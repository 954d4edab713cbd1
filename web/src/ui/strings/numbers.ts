/** In English: 1 track, 2,000 tracks. */
export function count(number: number, noun: string, plural = `${noun}s`): string {
  return `${number.toLocaleString("en")} ${number === 1 ? noun : plural}`;
}

/** In Chinese, where a noun has no plural. */
export function digits(number: number): string {
  return number.toLocaleString("zh");
}
