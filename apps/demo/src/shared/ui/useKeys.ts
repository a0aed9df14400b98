import { useEffectEvent, useLayoutEffect } from "react";

/** How far each arrow key moves across and down. */
export const ARROW_KEYS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const TAKES_TEXT = "textarea, select, input:not([type=radio], [type=checkbox], [type=file])";

/** Whether a key was pressed outside every field and dialog. */
export function isForPage({ target }: KeyboardEvent): boolean {
  const isTyping = target instanceof Element && target.matches(TAKES_TEXT);
  return !isTyping && !document.querySelector("dialog[open]");
}

/**
 * Page-wide shortcuts. `onKey` gets the key in lower case and returns whether it used it. It is not
 * called while the user types in a field, holds a modifier or has a dialog open.
 */
export function useKeys(onKey: (key: string) => boolean): void {
  const handle = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    if (isForPage(event) && onKey(event.key.toLowerCase())) event.preventDefault();
  });
  // Before the first paint: a key pressed as soon as the game shows must not be lost.
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent) => handle(event);
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
