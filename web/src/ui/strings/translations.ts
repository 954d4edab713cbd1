/** One text for each case of a union. The type checker rejects a table that misses one. */
export type Translations<Union extends { type: string }> = {
  [Type in Union["type"]]: (value: Extract<Union, { type: Type }>) => string;
};

/** `undefined` for a case that a later server has added. */
export function translate<Union extends { type: string }>(
  translations: Translations<Union>,
  value: Union,
): string | undefined {
  const text = translations[value.type as Union["type"]] as ((value: Union) => string) | undefined;
  return text?.(value);
}
