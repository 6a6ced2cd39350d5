/** This module runs the timers of a game. */

import { all } from "./page.js";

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

setInterval(tick, 500);
