/** This script plays the example that teaches the rule. The server has drawn a panel for each of its steps. */

import { actionOf } from "./keys.js";
import { all, inside, one, setCookie } from "./page.js";

const help = one("#help", HTMLDialogElement);

/** @param {HTMLElement} key */
function choose(key) {
  const panel = key.closest(".panel");
  if (!(panel instanceof HTMLElement)) return;
  if (key.dataset.refusal) return one(".prompt", HTMLElement, panel).replaceChildren(key.dataset.refusal);
  const next = one(`#${key.dataset.panel}`, HTMLElement);
  panel.hidden = true;
  next.hidden = false;
  all("button", next)[0]?.focus();
}

help.addEventListener("click", (event) => {
  const key = inside(event, "[data-letter]");
  if (key) choose(key);
});

document.addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (!help.open || action?.kind !== "type") return;
  const keys = all(".panel:not([hidden]) [data-letter]", help);
  keys.find((key) => key.dataset.letter === action.letter.toUpperCase())?.click();
});

help.addEventListener("close", () => {
  setCookie("morph_taught", "yes");
  for (const [place, panel] of all(".panel", help).entries()) panel.hidden = place > 0;
});
