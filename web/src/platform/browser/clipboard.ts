/** Plain HTTP cannot read the clipboard. */
export const canPaste: boolean = navigator.clipboard?.readText !== undefined;

/** Empty if it holds no text, or the listener has not allowed it to be read. */
export function clipboardText(): Promise<string> {
  return navigator.clipboard.readText().catch(() => "");
}

/** Says whether it worked. Plain HTTP has no clipboard API, but can still copy what is selected. */
export async function copy(element: HTMLElement): Promise<boolean> {
  getSelection()?.selectAllChildren(element);
  try {
    await navigator.clipboard.writeText(element.textContent ?? "");
    return true;
  } catch {
    return document.execCommand("copy");
  }
}
