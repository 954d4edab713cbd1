import type { KeyboardEvent } from "react";

/** Moves the focus among an element's buttons by two arrow keys. Returns whether the key led off the start. */
export function moveFocusByArrows(
  event: KeyboardEvent<HTMLElement>,
  back: string,
  on: string,
  selector = "button",
): boolean {
  if ((event.key !== back && event.key !== on) || event.shiftKey) return false;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll<HTMLElement>(selector)];
  const cell = (event.target as HTMLElement).closest("li") ?? (event.target as HTMLElement);
  const current = buttons.includes(event.target as HTMLElement) ? event.target : cell.querySelector(selector);
  const place = buttons.indexOf(current as HTMLElement) + (event.key === on ? 1 : -1);
  buttons[place]?.focus();
  return place < 0;
}
