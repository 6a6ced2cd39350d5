// @ts-check
// This script runs the class page. Every sentence that it shows comes from a data attribute of the page.

/**
 * Return the elements that match a selector.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement[]}
 */
const all = (selector, within = document) =>
  [...within.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

/**
 * Return the first element that matches a selector, which the page must have.
 * @param {string} selector
 * @param {ParentNode} [within]
 * @returns {HTMLElement}
 */
function one(selector, within = document) {
  const [found] = all(selector, within);
  if (!found) throw new Error(selector);
  return found;
}

const exercises = all(".exercise");
const tabs = all("nav button");
const answer = /** @type {HTMLInputElement} */ (one("#answer"));
const verdicts = one("#status").dataset;
let shownNumber = 0;

/** Return the exercise that is on show. */
const exercise = () => one(".exercise:not([hidden])");

/** Return the row that is being asked for, or nothing if the exercise is finished. */
const currentRow = () => all(".row:not(.solved)", exercise()).at(0);

/**
 * Return a text's letters. Spaces and punctuation are printed on the page, so nobody has to type them.
 * @param {string} text
 */
const lettersOf = (text) => [...text.normalize("NFC").replace(/[^\p{L}\p{M}]/gu, "")];

/**
 * Return each of a row's tiles that is for a letter, with that letter.
 * @param {HTMLElement} row
 */
function letterTiles(row) {
  const word = [...(row.dataset.word ?? "")];
  return all(".tile", row)
    .map((tile, place) => ({ tile, letter: word[place] ?? "", given: tile.classList.contains("given") }))
    .filter(({ letter }) => lettersOf(letter).length > 0);
}

/**
 * Return the tiles that the typed letters go in. A word with gaps takes just its missing letters, or all of them.
 * @param {HTMLElement} row
 */
function tilesToFill(row) {
  const tiles = letterTiles(row);
  const gaps = tiles.filter(({ given }) => !given);
  return lettersOf(answer.value).length > gaps.length ? tiles : gaps;
}

/** Show the typed letters in the tiles, in the case in which the sheet prints them. */
function drawTyping() {
  const row = currentRow();
  if (!row) return;
  const typed = lettersOf(answer.value);
  for (const { tile, letter, given } of letterTiles(row)) {
    tile.textContent = given ? letter : "";
    tile.classList.remove("caret");
  }
  for (const [place, { tile, letter }] of tilesToFill(row).entries()) {
    const small = typed[place]?.toLowerCase() ?? "";
    const capital = small === "ß" ? "ẞ" : small.toLocaleUpperCase(answer.lang);
    tile.textContent = letter === letter.toLowerCase() ? small : capital;
    tile.classList.toggle("caret", place === typed.length);
  }
}

/**
 * Take what has been typed, up to the length of the word.
 * @param {string} text
 */
function type(text) {
  const row = currentRow();
  const most = row ? letterTiles(row).length : 0;
  const kept = lettersOf(text).length > most ? lettersOf(text).slice(0, most).join("") : text;
  // Setting the value while an accent is being composed would lose the accent.
  if (kept !== answer.value) answer.value = kept;
  tell("", "");
  drawTyping();
}

/**
 * Show a verdict, which a screen reader says aloud.
 * @param {string | undefined} sentence
 * @param {"right" | "wrong" | ""} kind
 * @param {string} [nextClue]
 */
function tell(sentence, kind, nextClue = "") {
  one("#verdict").textContent = sentence ?? "";
  one("#next-clue").textContent = nextClue;
  one("main").dataset.verdict = kind;
}

/**
 * Ask for the next word of the exercise, or say that it is finished.
 * @param {string} [verdict] This is what to say of the word before.
 */
function ask(verdict = "") {
  const row = currentRow();
  for (const each of all(".row.current")) each.classList.remove("current");
  row?.classList.add("current");
  const { counter = "", clue = one("#clue").dataset.done, hint = "", size = "" } = row?.dataset ?? {};
  for (const [id, text] of Object.entries({ counter, clue, hint, size })) one(`#${id}`).textContent = text ?? "";
  one(".card").classList.toggle("long", (clue ?? "").length > 45);
  one("#asking").hidden = !row;
  one("#finished").hidden = Boolean(row);
  one("#next").hidden = !exercises.some((each) => all(".row:not(.solved)", each).length > 0);
  tabs[shownNumber]?.classList.toggle("solved", !row);
  answer.value = "";
  drawTyping();
  tell(verdict, verdict ? "right" : "", [counter, clue, hint, size].filter(Boolean).join(". "));
  (row ? answer : one("#finished button:not([hidden])")).focus({ preventScroll: true });
  row?.scrollIntoView({ block: "nearest" });
}

/**
 * Fill in a row's word and go on to the next.
 * @param {HTMLElement} row
 * @param {string | undefined} verdict
 */
function solve(row, verdict) {
  for (const { tile, letter } of letterTiles(row)) tile.textContent = letter;
  const spoken = one(".spoken", row);
  spoken.textContent = row.dataset.word ?? "";
  spoken.lang = answer.lang;
  row.classList.add("solved");
  ask(verdict);
}

/** Check the typed answer. Capitals make no difference, but accents do. */
function check() {
  const row = currentRow();
  if (!row) return;
  /** @param {string} text */
  const small = (text) => text.toLocaleLowerCase(answer.lang).replaceAll("ς", "σ");
  /** @param {string} text */
  const bare = (text) => text.normalize("NFD").replace(/\p{M}/gu, "");
  const tiles = tilesToFill(row);
  const wanted = small(tiles.map(({ letter }) => letter).join(""));
  const typed = small(lettersOf(answer.value).join(""));
  if (typed === wanted) {
    solve(row, row.dataset.right);
    return;
  }
  const isWhole = lettersOf(typed).length === tiles.length;
  if (!isWhole) tell(verdicts.unfinished, "wrong");
  else tell(bare(typed) === bare(wanted) ? verdicts.accents : verdicts.wrong, "wrong");
  answer.focus({ preventScroll: true });
  // A wrong word stays on show until the next letter replaces it.
  if (isWhole) answer.select();
}

/**
 * Put an exercise on show, with tiles as large as its rows and its longest word allow.
 * @param {number} number
 */
function show(number) {
  shownNumber = number;
  for (const group of [exercises, all(".bank")]) {
    for (const [place, each] of group.entries()) each.hidden = place !== number;
  }
  for (const [place, tab] of tabs.entries()) tab.ariaCurrent = place === number ? "step" : null;
  tabs[number]?.scrollIntoView({ block: "nearest", inline: "nearest" });
  const rows = all(".row", exercise());
  const widest = Math.max(...rows.map((row) => all(".tile, .article", row).length));
  one("main").style.setProperty("--rows", String(rows.length));
  one("main").style.setProperty("--letters", String(widest));
  ask();
}

/** Put the next unfinished exercise on show. */
function showNext() {
  const unfinished = [...exercises.entries()].filter(([, each]) => all(".row:not(.solved)", each).length > 0);
  const [number] = unfinished.find(([place]) => place > shownNumber) ?? unfinished[0] ?? [shownNumber];
  show(number);
}

const blankExercises = exercises.map((each) => [...each.children].map((row) => row.cloneNode(true)));

one("#again").addEventListener("click", () => {
  exercise().replaceChildren(...(blankExercises[shownNumber] ?? []).map((row) => row.cloneNode(true)));
  ask();
});
one("#next").addEventListener("click", showNext);
one("#check").addEventListener("click", check);
one("#show").addEventListener("click", () => {
  const row = currentRow();
  if (row) solve(row, row.dataset.shown);
});
for (const [number, tab] of tabs.entries()) tab.addEventListener("click", () => show(number));
for (const key of all(".keys button")) {
  key.addEventListener("click", () => {
    const letter = key.getAttribute("value");
    const isSelected = answer.selectionStart !== answer.selectionEnd;
    const before = lettersOf(letter && isSelected ? "" : answer.value);
    type((letter ? [...before, letter] : before.slice(0, -1)).join(""));
    answer.focus({ preventScroll: true });
    answer.setSelectionRange(answer.value.length, answer.value.length);
  });
}
answer.addEventListener("input", () => type(answer.value));
answer.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) {
    event.preventDefault();
    check();
  } else if (event.key === "Backspace" && answer.selectionStart !== answer.selectionEnd) {
    answer.setSelectionRange(answer.value.length, answer.value.length);
  }
});
// A letter goes to the answer wherever the focus is, so that a stray tap on the board never stops the typing.
document.addEventListener("keydown", (event) => {
  if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey && !event.altKey) answer.focus();
});
one("#full-screen").hidden = !document.fullscreenEnabled;
one("#full-screen").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);

show(0);
