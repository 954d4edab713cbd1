/** A key, such as "k", "Shift+ArrowLeft" or "Mod+z", where Mod is Ctrl or ⌘. */
export type KeyCombination = string;

/** Runs the shortcuts, unless what has the focus needs the key, until the function that is returned is called. */
export function watchKeys(shortcuts: Map<KeyCombination, () => void>): () => void {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  // After a click on a track, the space bar should pause it, not click it again.
  let clicked: Element | null = null;
  addEventListener("pointerup", () => (clicked = document.activeElement), { signal });

  function press(event: KeyboardEvent): void {
    const { target, key } = event;
    if (event.defaultPrevented || event.isComposing || event.altKey || !(target instanceof Element)) return;
    if (target.closest("input:not([type=range], [type=checkbox]), textarea, .dialog")) return;
    if (key.startsWith("Arrow") && !event.shiftKey && target.matches("input")) return;
    if (key === " " && target !== clicked && target.matches("button, summary, [type=checkbox]")) return;

    const isCharacter = key.length === 1;
    const hasMod = event.ctrlKey || event.metaKey;
    const hasShift = event.shiftKey && (hasMod || !isCharacter);
    const run = shortcuts.get(
      `${hasMod ? "Mod+" : ""}${hasShift ? "Shift+" : ""}${isCharacter ? key.toLowerCase() : key}`,
    );
    if (!run) return;
    event.preventDefault();
    run();
  }

  addEventListener("keydown", press, { signal });
  return () => lifetime.abort();
}
