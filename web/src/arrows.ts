import type { KeyboardEvent } from "react";

/** Moves the focus among an element's buttons by two arrow keys. Returns whether the key led off the start. */
export function followArrows(event: KeyboardEvent<HTMLElement>, back: string, on: string): boolean {
  if (event.key !== back && event.key !== on) return false;
  event.preventDefault();
  const buttons: HTMLElement[] = [...event.currentTarget.querySelectorAll("button")];
  const place = buttons.indexOf(event.target as HTMLElement) + (event.key === on ? 1 : -1);
  buttons[place]?.focus();
  return place < 0;
}
