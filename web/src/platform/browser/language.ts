export const preferredLanguages: readonly string[] = navigator.languages;
