/** Joins those facts that are known. */
export function facts(...parts: (string | number | undefined | false)[]): string {
  return parts.filter(Boolean).join(" · ");
}
