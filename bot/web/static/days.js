/** This module keeps the page on the day that it is in this browser. */

import { setCookie } from "./page.js";

function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Tell the server this browser's zone. A page that was drawn before it knew may be for the wrong day. */
export function noteZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const isKnown = () => document.cookie.split("; ").includes(`morph_zone=${zone}`);
  if (isKnown()) return;
  setCookie("morph_zone", zone);
  if (isKnown() && (document.body.dataset.today ?? today()) !== today()) location.reload();
}

/** Load today's page in the place of one that was left open past midnight, unless a game is under way on it. */
export function watchForMidnight() {
  const loadedOn = today();
  document.addEventListener("visibilitychange", () => {
    const isPlaying = document.querySelector('.scene:not([data-game=""], .result)');
    if (!document.hidden && document.body.dataset.today && today() !== loadedOn && !isPlaying) location.reload();
  });
}
