/** The order of names in the browser's language, with numbers by their value. */
export const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });

/** Whether every word that was typed is in one of the texts, whatever its case, width or accents. */
export function hasWords(typed: string, texts: (string | undefined)[]): boolean {
  const fold = (text: string): string =>
    text
      .normalize("NFKD")
      .replace(/[\u0300-\u036f]/g, "")
      .toLowerCase();
  const all = fold(texts.join("\n"));
  return fold(typed)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
