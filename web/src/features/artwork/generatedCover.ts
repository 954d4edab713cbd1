import type { CSSProperties } from "react";

/** What a cover that is generated from a name looks like. The same name always gives the same one. */

export function initialOf(name: string): string {
  return (name.replace(/^the /i, "").match(/[\p{L}\p{N}]/u)?.[0] ?? "♪").toUpperCase();
}

/** From teal through purple to red. Yellows and greens turn muddy when darkened. */
export function hueOf(name: string): number {
  return 190 + (hashOf(name) % 195);
}

export function patternOf(name: string): CSSProperties {
  const hash = hashOf(name);
  const variables = {
    "--hue": hueOf(name),
    "--x": `${(hash >>> 9) % 2 ? 88 : 12}%`,
    "--y": `${8 + ((hash >>> 12) % 84)}%`,
  };
  return variables as CSSProperties;
}

/** FNV-1a. */
function hashOf(name: string): number {
  let hash = 0x811c9dc5;
  for (const character of name) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193) >>> 0;
  return hash;
}
