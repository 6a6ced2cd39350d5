/** This module runs the form in which a list is pasted, or a file is dropped. */

import { one } from "./page.js";
import { ask, recall, remember, showProgress, showTrouble } from "./sheet-requests.js";

/** @param {HTMLFormElement} form */
export function startPaste(form) {
  const words = one("#words", HTMLTextAreaElement);
  const file = one("#file", HTMLInputElement);
  let isSending = false;
  let wantsPrint = false;

  /** @param {string | null} reading This answers the reader's question. */
  async function send(reading = null) {
    if (isSending) return;
    const [chosen, pasted] = [file.files?.[0], words.value];
    const body = new FormData();
    if (chosen) body.set("file", chosen);
    else body.set("words", pasted);
    if (reading !== null) body.set("reading", reading);
    if ((chosen ?? new Blob([pasted])).size > Number(form.dataset.mostBytes)) {
      file.value = "";
      return showTrouble(form.dataset.tooLarge ?? "");
    }
    isSending = true;
    words.readOnly = true;
    showProgress(document.body.dataset.working ?? "");
    const answer = await ask("/sheet", { method: "POST", body });
    if (answer?.ok) {
      remember("pasted", { text: pasted, isUsed: !chosen });
      addEventListener("pagehide", () => remember("print", wantsPrint && answer.url.pathname));
      return location.assign(answer.url);
    }
    isSending = false;
    words.readOnly = false;
    if (answer) one("#trouble", HTMLElement).replaceChildren(...one("#trouble", HTMLElement, answer.page).childNodes);
    const firstChoice = form.querySelector("[name=reading]");
    if (firstChoice instanceof HTMLElement) return firstChoice.focus();
    file.value = "";
    wantsPrint = false;
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter instanceof HTMLButtonElement ? event.submitter : null;
    wantsPrint ||= button?.value === "print";
    send(button?.name === "reading" ? button.value : null);
  });

  let wasEmpty = false;
  words.addEventListener("beforeinput", () => {
    wasEmpty = words.selectionEnd - words.selectionStart >= words.value.trim().length;
  });
  words.addEventListener("input", (event) => {
    remember("pasted", { text: words.value });
    file.value = "";
    one("#trouble", HTMLElement).replaceChildren();
    const isPasted = event instanceof InputEvent && event.inputType === "insertFromPaste";
    if (isPasted && wasEmpty && /\S[\s,;]+\S/.test(words.value)) send();
  });

  file.addEventListener("change", () => file.files?.length && send());
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      form.classList.toggle("dropping", type === "dragover");
      if (type !== "drop" || isSending) return;
      if (event.dataTransfer.files.length > 1) return showTrouble(form.dataset.oneFile ?? "");
      file.files = event.dataTransfer.files;
      send();
    });
  }

  // A list that has become a sheet comes back with Back, but does not stand in the way of the next list.
  const kept = recall("pasted");
  const [arrival] = performance.getEntriesByType("navigation");
  const isFreshVisit = arrival instanceof PerformanceNavigationTiming && arrival.type === "navigate";
  if (kept && !words.value && !(kept.isUsed && isFreshVisit)) words.value = kept.text;
}
