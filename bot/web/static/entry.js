/** The entry is the word that is being typed. A real input holds it, and a row of tiles shows it. */

import { all } from "./page.js";

/**
 * Return a letter's capital, which must still be one letter: that of ß would otherwise be SS.
 * @param {string} letter
 * @param {string} language
 */
function capital(letter, language) {
  return letter === "ß" ? "ẞ" : letter.toLocaleUpperCase(language || "en");
}

export class Entry {
  /** This word stays in sight until the next key: it is on its way, has been refused, or is about to be changed. */
  #held = "";
  /** @type {"" | "sent" | "refused" | "swapping"} */
  #state = "";
  /** The next letter goes to this place of the held word, for as long as that word is not accepted. */
  #place = -1;

  /**
   * @param {HTMLInputElement} input
   * @param {(word: string) => void} send
   */
  constructor(input, send) {
    this.input = input;
    this.send = send;
    input.addEventListener("input", (event) => this.#typed(event instanceof InputEvent && event.isComposing));
    input.addEventListener("compositionend", () => this.#typed(false));
  }

  /** @param {string} letter */
  type(letter) {
    this.input.value += letter;
    this.#typed(false);
  }

  delete() {
    const word = this.#state === "refused" ? this.#held : this.input.value;
    this.#set([...word].slice(0, -1).join(""));
  }

  clear() {
    this.#set("");
  }

  /**
   * Send a word that was tapped and not typed.
   * @param {string} word
   */
  play(word) {
    this.#place = -1;
    this.#sendWord(word);
  }

  /**
   * Send the word. One that is too short stays where it is, so that the player can finish it.
   * @returns {boolean} whether it was too short
   */
  submit() {
    const word = this.#withHintedLetters();
    const isTooShort = word !== "" && [...word].length < Number(this.#row?.dataset.shortest);
    if (word && !isTooShort) this.play(word);
    return isTooShort;
  }

  /** Return what has been typed, with the rest of a hint's letters if they make the word in sight whole. */
  #withHintedLetters() {
    const typed = [...this.input.value.trim()];
    const hint = this.#hint;
    if (typed.length === 1 && this.#blank >= 0) return hint.join("").replace("_", typed.join(""));
    const rest = hint.slice(typed.length);
    const fits = typed.every((letter, place) =>
      ["_", capital(letter, this.#row?.lang ?? "")].includes(hint[place] ?? ""),
    );
    return [...typed, ...(fits && !this.#state && !rest.includes("_") ? rest : [])].join("");
  }

  /**
   * Let the next letter take the place of one in this word, and send the result. A second tap takes that back.
   * @param {string} word
   * @param {number} place
   */
  swap(word, place) {
    const isSecondTap = this.#state === "swapping" && this.#held === word && this.#place === place;
    this.#place = place;
    if (isSecondTap || place >= [...word].length) this.clear();
    else this.#set("", "swapping", word);
  }

  /** Return the word in sight, or else the one that the ladder is at. */
  get shown() {
    return this.input.value || this.#held || (this.#row?.dataset.from ?? "");
  }

  /** @param {boolean} refused */
  answered(refused) {
    if (this.#state === "sent") this.#set(this.input.value, refused ? "refused" : "", refused ? this.#held : "");
  }

  /** Forget a change that was meant for a word which is no longer the last. */
  ladderMoved() {
    if (this.#state !== "sent" && this.#held && this.#place >= 0) this.clear();
  }

  draw() {
    const row = this.#row;
    if (!row) return;
    const hint = this.#hint;
    const letters = [...(this.input.value || this.#held)];
    const [first] = letters;
    // One letter is for a hint's blank, unless it is how the hinted word begins.
    const isForBlank =
      !this.#state && this.#blank > 0 && letters.length < 2 && capital(first ?? "", row.lang) !== hint[0];
    if (isForBlank && first) letters.unshift(...Array(this.#blank).fill(""));
    const chosen = all("[name=clue]:checked")[0]?.dataset.length;
    const count = Math.max(hint.length || Number(chosen ?? row.dataset.length), letters.length);
    while (row.children.length > count) row.lastElementChild?.remove();
    while (row.children.length < count) row.append(document.createElement("span"));
    const typingAt = isForBlank ? (first ? -1 : this.#blank) : letters.length;
    const caret = this.#state === "swapping" ? this.#place : this.#state ? -1 : typingAt;
    const from = [...(row.dataset.from ?? "")];
    all("span", row).forEach((tile, place) => {
      const letter = place === caret ? undefined : letters[place];
      const hinted = letters.length && this.#state ? "" : (hint[place] ?? "").replace("_", "");
      tile.textContent = letter ? capital(letter, row.lang) : hinted;
      tile.className = `tile empty${letter ? " typed" : ""}${place === caret ? " caret" : ""}`;
      tile.classList.toggle("kept", from.length === letters.length && tile.textContent === from[place]);
      tile.dataset.place = String(place);
    });
    row.dataset.state = this.#state;
  }

  get #row() {
    return document.getElementById("entry");
  }

  get #hint() {
    return [...(this.#row?.dataset.hint ?? "")];
  }

  /** Return the place of the hint's blank, or -1 unless it has just one. */
  get #blank() {
    const place = this.#hint.indexOf("_");
    return place === this.#hint.lastIndexOf("_") ? place : -1;
  }

  /** @param {boolean} isComposing */
  #typed(isComposing) {
    const isSwapping = this.#state === "swapping" || (this.#state === "refused" && this.#place >= 0);
    if (isComposing) return isSwapping ? undefined : this.draw();
    const letters = [...this.input.value.normalize().replace(/[^\p{L}\p{M}]/gu, "")];
    if (isSwapping && letters[0]) {
      return this.#sendWord([...this.#held].map((old, place) => (place === this.#place ? letters[0] : old)).join(""));
    }
    if (!isSwapping) this.#set(letters.slice(0, Number(this.#row?.dataset.longest ?? 0)).join(""));
    else this.input.value = "";
  }

  /** @param {string} word */
  #sendWord(word) {
    this.#set("", "sent", word);
    this.send(word);
  }

  /**
   * @param {string} typed
   * @param {"" | "sent" | "refused" | "swapping"} state
   */
  #set(typed, state = "", held = "") {
    if (this.input.value !== typed) this.input.value = typed;
    this.#state = state;
    this.#held = held;
    this.draw();
  }
}
