/** This module shares a text, or else copies it, or else shows it to be selected. */

import { one } from "./page.js";

/** @param {HTMLElement} button */
export async function share(button) {
  const field = one("textarea", HTMLTextAreaElement, button.parentElement ?? document);
  try {
    if (navigator.share && matchMedia("(pointer: coarse)").matches) return await navigator.share({ text: field.value });
    await navigator.clipboard.writeText(field.value);
    const label = one("span", HTMLElement, button);
    button.dataset.label ??= label.textContent ?? "";
    label.textContent = button.dataset.copied ?? "";
    setTimeout(() => label.replaceChildren(button.dataset.label ?? ""), 2500);
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    field.hidden = false;
    field.select();
  }
}
