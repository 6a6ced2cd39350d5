/** This script runs the form that starts a game. */

import { all, one } from "./page.js";

const PATIENCE_MS = 1500;

/**
 * Offer only the options that the chosen mode has. The server has listed the modes on each.
 * @param {HTMLElement} form
 */
function fitOptions(form) {
  const mode = one("[name=mode]:checked", HTMLInputElement, form).value;
  for (const each of all("[data-modes]", form)) {
    each.hidden = !each.dataset.modes?.split(" ").includes(mode);
    const control = each.querySelector("input, select") ?? each;
    control.toggleAttribute("disabled", each.hidden);
    if (each instanceof HTMLOptionElement && each.hidden) each.selected = false;
  }
}

/**
 * Say why a start is taking long. English is bundled, but another language's words are gathered on first use.
 * @param {HTMLElement} form
 */
function explainWait(form) {
  const button = one("[data-slow]", HTMLElement, form);
  if (one("[name=language]", HTMLSelectElement, form).value === "en") return;
  setTimeout(() => button.replaceChildren(button.dataset.slow ?? ""), PATIENCE_MS);
}

for (const form of all("form.start")) {
  fitOptions(form);
  form.addEventListener("change", () => fitOptions(form));
  form.addEventListener("submit", () => explainWait(form));
  addEventListener("pageshow", () => fitOptions(form));
}
