/** This module moves the board's tiles. Whoever has asked for less motion gets none. */

import { all } from "./page.js";

const FLY = { duration: 420, easing: "cubic-bezier(.2, .8, .2, 1)" };

function isStill() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Return the words on the board, in order. */
function wordsOnBoard() {
  return all(".row[data-word]").map((row) => row.dataset.word ?? "");
}

/**
 * Replace the board, and set the new words in motion. A clue's answer flies from where it was typed to its rung.
 * @param {() => void} replace
 * @returns {boolean} whether the words have changed
 */
export function changeBoard(replace) {
  const before = wordsOnBoard();
  const typedAt = all(".answer #entry")[0]?.getBoundingClientRect();
  const scrolled = all(".board")[0]?.scrollTop ?? 0;
  const hadFinale = all(".finale").length > 0;
  replace();
  all(".board")[0]?.scrollTo(0, scrolled);
  if (!hadFinale) all(".finale")[0]?.parentElement?.classList.add("unlocking");
  const unmatched = [...before];
  for (const row of all(".row[data-word]")) {
    const place = unmatched.indexOf(row.dataset.word ?? "");
    if (place >= 0) unmatched.splice(place, 1);
    else if (typedAt) fly(row, typedAt);
    else if (before.length) row.classList.add("arriving");
  }
  return before.join() !== wordsOnBoard().join();
}

/**
 * @param {HTMLElement} row
 * @param {DOMRect} from
 */
function fly(row, from) {
  const tiles = all(".tiles", row)[0];
  if (!tiles || isStill()) return;
  const to = tiles.getBoundingClientRect();
  const start = `translate(${from.left - to.left}px, ${from.top - to.top}px) scale(${from.width / to.width})`;
  tiles.animate({ transform: [start, "none"], transformOrigin: ["0 0", "0 0"] }, FLY);
}

/** Scroll a long ladder so that the row being typed, and the word before it, are in sight. */
export function showEntry() {
  const [board, entry] = [all(".board")[0], all(".row.entry")[0]];
  if (!board || !entry) return;
  const [frame, row] = [board.getBoundingClientRect(), entry.getBoundingClientRect()];
  const below = row.bottom + row.height * 1.5 - frame.bottom;
  const above = frame.top - (row.top - row.height * 1.3);
  board.scrollBy(0, below > 0 ? below : -Math.max(0, above));
}

/** Turn the winning word round, tile by tile, before the result takes its place. */
export async function celebrate() {
  const entry = document.getElementById("entry");
  if (!entry || isStill()) return;
  entry.dataset.state = "won";
  await new Promise((resolve) => setTimeout(resolve, 700));
}
