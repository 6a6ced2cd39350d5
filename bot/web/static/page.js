/** This script runs on every page: the time zone, dialogs, sharing, clocks, private links and the form for a new game. */

const YEAR_SECONDS = 365 * 24 * 3600;

/**
 * @param {string} name
 * @param {string} value
 */
export function setCookie(name, value) {
  // biome-ignore lint/suspicious/noDocumentCookie: The Cookie Store API is missing on plain HTTP.
  document.cookie = `${name}=${value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
}

/**
 * Return the element that a selector must match.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 */
export function one(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`Nothing matches ${selector}`);
  return found;
}

/**
 * @param {string} selector
 * @param {ParentNode} within
 */
export function all(selector, within = document) {
  return [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);
}

/**
 * Return the element that an event happened in, if it matches a selector.
 * @param {Event} event
 * @param {string} selector
 */
export function inside(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return found instanceof HTMLElement ? found : null;
}

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Tell the server this browser's zone. A page that was drawn before it knew may be for the wrong day. */
function noteZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isKnown = () => document.cookie.split("; ").includes(`morph_zone=${zone}`);
  if (isKnown()) return;
  setCookie("morph_zone", zone);
  if (isKnown() && (document.body.dataset.today ?? today()) !== today()) location.reload();
}

/** Load today's page in the place of one that was left open past midnight, unless a game is under way on it. */
function watchForMidnight() {
  const loadedOn = today();
  document.addEventListener("visibilitychange", () => {
    const isPlaying = document.querySelector('.scene:not([data-game=""], .result)');
    if (!document.hidden && document.body.dataset.today && today() !== loadedOn && !isPlaying) location.reload();
  });
}

/** @param {HTMLElement} button */
async function share(button) {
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

let serverAhead = 0;

/**
 * Run the clocks by the server's time, since this device's may be wrong.
 * @param {number} serverSeconds
 */
export function setClocks(serverSeconds) {
  serverAhead = serverSeconds - Date.now() / 1000;
  tick();
}

function tick() {
  const now = Date.now() / 1000 + serverAhead;
  for (const clock of all("[role=timer]")) {
    const { since, until } = clock.dataset;
    const seconds = Math.max(0, Math.round(since ? now - Number(since) : Number(until) - now));
    const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(
      seconds < 3600 ? 1 : 0,
    );
    clock.textContent = parts.map((part, place) => String(part).padStart(place ? 2 : 1, "0")).join(":");
  }
}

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

function readToken() {
  for (const field of all("[data-token]")) field.setAttribute("value", location.hash.slice(1));
}

document.addEventListener("click", (event) => {
  const opens = inside(event, "[data-opens]")?.dataset.opens;
  if (opens) one(`#${opens}`, HTMLDialogElement).showModal();
  const sharing = inside(event, "[data-share]");
  if (sharing) share(sharing);
});

document.addEventListener("submit", ({ submitter }) => {
  if (submitter?.dataset.busy) submitter.replaceChildren(submitter.dataset.busy);
});

for (const form of all("form.start")) {
  fitOptions(form);
  form.addEventListener("change", () => fitOptions(form));
  addEventListener("pageshow", () => fitOptions(form));
}

// A page that comes back from the browser's memory would show how things stood when it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("hashchange", readToken);
readToken();
noteZone();
watchForMidnight();
setInterval(tick, 500);
