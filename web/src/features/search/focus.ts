/** The field and what stands below it are far apart in the tree, and hand the keyboard to each other. */

export function focusField(): void {
  document.querySelector<HTMLElement>(".search-field input")?.focus();
}

export function focusFirstResult(): void {
  document.querySelector<HTMLElement>(".search .cover-row button")?.focus();
}

/** For a press that must leave the keyboard as it is. */
export function keepFocus(event: { preventDefault: () => void }): void {
  event.preventDefault();
}
