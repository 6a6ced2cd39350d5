/** @typedef {{kind: "type", letter: string} | {kind: "delete" | "send" | "clear" | "compose"}} KeyAction */

/**
 * Return what a key does, on a real keyboard or on the page's own. A shortcut does nothing here.
 * @param {Pick<KeyboardEvent, "key"> & Partial<KeyboardEvent>} pressed
 * @returns {KeyAction | null}
 */
export function actionOf({ key, ctrlKey, metaKey, altKey, isComposing }) {
  if (isComposing) return null;
  if (key === "Dead" || key === "Process") return { kind: "compose" };
  const isAltGraph = ctrlKey && altKey; // Windows reports the key that types Ł or Ą in this way.
  if ((ctrlKey || metaKey || altKey) && !isAltGraph) return null;
  if (key === "Enter") return { kind: "send" };
  if (key === "Backspace") return { kind: "delete" };
  if (key === "Escape") return { kind: "clear" };
  return /^[\p{L}\p{M}]$/u.test(key) ? { kind: "type", letter: key } : null;
}
