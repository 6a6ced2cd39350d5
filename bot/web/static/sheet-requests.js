/** This module sends the forms of `/sheet`, shows the worker's progress, and keeps what is typed across a reload. */

import { one } from "./page.js";

const POLL_MILLISECONDS = 400;

/** @typedef {{ ok: boolean, url: URL, page: Document }} Answer */

/** @param {string} said */
export function showProgress(said) {
  const progress = one("#progress", HTMLElement);
  if (progress.textContent !== said) progress.textContent = said;
}

/** @param {string} said */
export function showTrouble(said) {
  const warning = Object.assign(document.createElement("p"), { className: "warning", textContent: said });
  one("#trouble", HTMLElement).replaceChildren(warning);
}

/**
 * Return the page that a request leads to. If that is none of `/sheet`'s pages, say why and return null.
 * @param {string} address
 * @param {RequestInit} request
 * @returns {Promise<Answer | null>}
 */
export async function ask(address, request) {
  let isWaiting = true;
  const poll = setInterval(async () => {
    const answer = await fetch("/sheet/progress")
      .then((response) => response.json())
      .catch(() => null);
    if (isWaiting) showProgress(answer?.said || (document.body.dataset.working ?? ""));
  }, POLL_MILLISECONDS);
  document.body.classList.add("working");
  try {
    const response = await fetch(address, { ...request, headers: { Accept: "text/html" } });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (page.querySelector("#trouble")) return { ok: response.ok, url: new URL(response.url), page };
    showTrouble(page.querySelector("main p")?.textContent ?? document.body.dataset.offline ?? "");
  } catch {
    if (!request.signal?.aborted) showTrouble(document.body.dataset.offline ?? "");
  } finally {
    isWaiting = false;
    clearInterval(poll);
    document.body.classList.remove("working");
    showProgress("");
  }
  return null;
}

/**
 * Keep a value for as long as this tab is open. A browser may refuse, and the form then works without it.
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    sessionStorage.setItem(key, JSON.stringify(value));
  } catch {
    // The storage is full, or turned off.
  }
}

/** @param {string} key */
export function recall(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}
