/** This module saves each change to a list as it is made, and keeps the table and the sheet up to date. */

import { all, one } from "./page.js";
import { patch } from "./patch.js";
import { ask, recall, remember, showProgress } from "./sheet-requests.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */

/**
 * @param {unknown} element
 * @returns {element is Control}
 */
function isControl(element) {
  return [HTMLInputElement, HTMLTextAreaElement, HTMLSelectElement].some((kind) => element instanceof kind);
}

/** @param {Control} control */
function isTyped(control) {
  return control.type === "text" || control.type === "textarea";
}

/**
 * Show a value that has not been saved yet, or else the one that the server sent.
 * @param {Control} control
 * @param {string | undefined} unsaved
 */
function fill(control, unsaved) {
  if (control instanceof HTMLSelectElement) {
    control.value = unsaved ?? control.querySelector("[selected]")?.getAttribute("value") ?? "";
  } else if (control instanceof HTMLInputElement && !isTyped(control)) {
    control.checked = unsaved === undefined ? control.defaultChecked : unsaved === control.value;
  } else if (control.value !== (unsaved ?? control.defaultValue)) {
    control.value = unsaved ?? control.defaultValue;
  }
}

/** @param {HTMLFormElement} form */
export function startList(form) {
  const path = location.pathname;
  /** @type {Map<string, string>} These fields have been changed here, and the server has not accepted them yet. */
  const unsaved = new Map(recall(path));
  /** @type {Map<string, string>} These values have been refused, so leaving their fields does not send them again. */
  const refused = new Map();
  let queue = Promise.resolve();
  let setting = new AbortController();

  function fillForm() {
    remember(path, [...unsaved]);
    for (const control of all("[id][name]", form)) if (isControl(control)) fill(control, unsaved.get(control.name));
  }

  /** @param {Document} page */
  function show(page) {
    const [preview, fresh] = [one("#preview", HTMLElement), one("#preview", HTMLElement, page)];
    // The old pages stay in sight until the new ones are ready.
    if ("pending" in fresh.dataset) fresh.replaceChildren(...preview.cloneNode(true).childNodes);
    page.querySelector("#class-link")?.removeAttribute("open");
    patch(one("#main", HTMLElement), one("#main", HTMLElement, page));
    document.title = page.title;
    fillForm();
  }

  /** Wait for the worker to set the sheet, if it has to. Another change calls that off. */
  async function showSheet() {
    if (!("pending" in one("#preview", HTMLElement).dataset)) return;
    setting = new AbortController();
    const { signal } = setting;
    const answer = await ask(`${path}?wait`, { signal });
    if (!answer || signal.aborted) return;
    one("#trouble", HTMLElement, answer.page).replaceWith(one("#trouble", HTMLElement).cloneNode(true));
    show(answer.page);
  }

  /** @param {Map<string, string>} sent */
  function markSaved(sent) {
    for (const [name, value] of sent) {
      const now = unsaved.get(name) ?? "";
      // More words may have been typed after the ones that were sent.
      const rest = name === "add" && now.startsWith(value) ? now.slice(value.length).trimStart() : now;
      if (now === value || (name === "add" && !rest)) unsaved.delete(name);
      else if (unsaved.has(name)) unsaved.set(name, rest);
    }
  }

  /**
   * Send the unsaved fields, and do what a button asks.
   * @param {Map<string, string>} finished These are the values that she had finished typing when she asked.
   * @param {HTMLButtonElement | null} button
   */
  async function send(finished, button) {
    const action = button?.name === "action" ? button.value : "";
    const sent = new Map([...finished].filter(([name]) => unsaved.has(name)));
    if (sent.has("add")) sent.set("add", stillToAdd(sent.get("add") ?? "", unsaved.get("add") ?? ""));
    if (!button && [...sent].every(([name, value]) => refused.get(name) === value)) return showSheet();
    if (action === "undo" && refused.size) return dropRefused();
    const body = new URLSearchParams([...sent]);
    if (button && action !== "print") body.set(button.name, button.value);
    if (action === "other") showProgress(document.body.dataset.working ?? "");
    const answer = await ask(path, { method: "POST", body });
    if (!answer) return;
    refused.clear();
    if (answer.ok) {
      markSaved(sent);
    } else {
      for (const [name, value] of sent) {
        const control = document.getElementById(name);
        if (isControl(control) && isTyped(control)) refused.set(name, value);
        else unsaved.delete(name);
      }
    }
    show(answer.page);
    if (!answer.ok) {
      one("#undo", HTMLButtonElement).disabled &&= !refused.size;
      return all("[name=reading]", form)[0]?.focus();
    }
    if (button && (!button.isConnected || button.disabled)) one("#add", HTMLElement).focus({ preventScroll: true });
    if (action === "share") one("#class-link", HTMLDialogElement).showModal();
    await showSheet();
    if (action === "print") print();
  }

  async function dropRefused() {
    for (const name of refused.keys()) unsaved.delete(name);
    refused.clear();
    const answer = await ask(path, {});
    if (answer) show(answer.page);
  }

  function print() {
    if (document.querySelector("#preview:not([data-pending]) img")) location.assign(`${path}/sheet.pdf`);
    else one("#preview", HTMLElement).scrollIntoView();
  }

  /** @param {HTMLButtonElement | null} button */
  function save(button = null) {
    const finished = new Map(unsaved);
    if (!button && !finished.size) return;
    if (finished.size || (button?.value !== "print" && button?.value !== "share")) setting.abort();
    queue = queue.then(() => send(finished, button)).catch(reportError);
  }

  form.addEventListener("input", ({ target }) => {
    if (!isControl(target)) return;
    const isUnticked = target instanceof HTMLInputElement && target.type === "checkbox" && !target.checked;
    unsaved.set(target.name, isUnticked ? "no" : target.value);
    remember(path, [...unsaved]);
    if (!isTyped(target)) save();
  });
  form.addEventListener("focusout", ({ target }) => {
    if (isControl(target) && unsaved.has(target.name) && isTyped(target) && document.hasFocus()) save();
  });
  form.addEventListener("keydown", (event) => {
    const { target } = event;
    if (event.key !== "Enter" || event.isComposing || !isControl(target) || !isTyped(target)) return;
    event.preventDefault();
    if (target.name === "add" && target.value.trim()) {
      target.value = `${target.value.trim()}\n`;
      unsaved.set("add", target.value);
    }
    refused.delete(target.name);
    save();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    save(event.submitter instanceof HTMLButtonElement && event.submitter.name ? event.submitter : null);
  });

  history.replaceState(null, "", path);
  fillForm();
  queue = showSheet().then(() => {
    if (recall("print") === path) print();
    remember("print", null);
  });
  save();
}

/**
 * Return the words to add that were finished and are still in their field. Earlier ones have been added meanwhile.
 * @param {string} finished
 * @param {string} inField
 */
function stillToAdd(finished, inField) {
  const lines = finished.split(/(?<=\n)/);
  while (lines.length && !inField.startsWith(lines.join(""))) lines.shift();
  return lines.join("");
}
