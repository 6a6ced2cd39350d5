/** This script plays a game: it sends what the player does, and shows the board that the server answers with. */

import { setClocks } from "./clocks.js";
import { Entry } from "./entry.js";
import { actionOf } from "./keys.js";
import { celebrate, changeBoard, showEntry } from "./motion.js";
import { all, inside, one } from "./page.js";
import { ask, askOnce } from "./requests.js";
import { follow } from "./stream.js";

/** @typedef {import("./requests.js").Answer} Answer */

const game = one("#game", HTMLElement);
const stage = one("#stage", HTMLElement);
const status = one("#status", HTMLElement);
const input = one("#word", HTMLInputElement);
const help = one("#help", HTMLDialogElement);
const entry = new Entry(input, (word) => act({ act: "move", word }));
const otherTabs = new BroadcastChannel("morph");

let url = game.dataset.url ?? "";
/** Actions go one at a time, so that each names the turn that the one before it led to. */
let queue = Promise.resolve();
let actionsWaiting = 0;
/** @type {Answer | undefined} */
let heldUpdate;

function scene() {
  return one(".scene", HTMLElement, stage);
}

/**
 * @param {string} sentence
 * @param {"" | "refused" | "aside"} tone
 */
function say(sentence, tone = "") {
  if (status.firstChild?.textContent !== sentence || tone) status.replaceChildren(sentence, ...unseenClue(tone));
  status.className = tone;
  showEntry();
}

/**
 * Return a climb's last clue for a screen reader, which would not notice that it has appeared on the board.
 * @param {string} tone
 */
function unseenClue(tone) {
  return (tone ? [] : all(".finale")).map(({ textContent }) =>
    Object.assign(document.createElement("span"), { className: "unseen", textContent: ` ${textContent}` }),
  );
}

function sayOffline() {
  if (status.textContent !== game.dataset.offline) say(game.dataset.offline ?? "", "aside");
}

/** @param {Record<string, string>} fields */
function act(fields) {
  actionsWaiting += 1;
  const gameMeant = scene().dataset.game;
  queue = queue.then(async () => {
    const now = scene().dataset;
    const answer = await ask(url, sayOffline, { game: gameMeant || (now.game ?? ""), turn: now.turn ?? "", ...fields });
    const next = parse(answer);
    if (fields.act === "move" && next?.matches(".won") && !scene().matches(".result")) await celebrate();
    actionsWaiting -= 1;
    if (fields.act === "move" && !actionsWaiting) entry.answered(Boolean(answer.refused));
    if (next) show(next);
    say(answer.said, answer.refused ? "refused" : "");
    otherTabs.postMessage("");
    if (heldUpdate && !actionsWaiting) receive(heldUpdate, next);
  });
}

/** @param {Answer} answer */
function parse({ html }) {
  const holder = document.createElement("template");
  holder.innerHTML = html ?? "";
  return all(".scene", holder.content)[0];
}

/**
 * Return a number above zero if the first scene is later than the second. Ids and versions only ever grow.
 * @param {HTMLElement} first
 * @param {HTMLElement} second
 */
function compare({ dataset: first }, { dataset: second }) {
  return Number(BigInt(first.game || 0) - BigInt(second.game || 0)) || Number(first.version) - Number(second.version);
}

/**
 * Show what has happened elsewhere. It waits for the player's own action, whose answer may be the same update.
 * @param {Answer} update
 * @param {HTMLElement} [answered] This scene has just come as the answer to an action.
 */
function receive(update, answered) {
  heldUpdate = actionsWaiting ? update : undefined;
  const next = actionsWaiting ? undefined : parse(update);
  if (!next) return;
  const order = compare(next, scene());
  if (order > 0) {
    const [hadHint, finishers] = [scene().dataset.idle, all(".finishers li").length];
    const hasMoved = show(next);
    if (hasMoved) entry.ladderMoved();
    const keepsRefusal = answered && status.className === "refused";
    const hasNews = hasMoved || hadHint !== next.dataset.idle || finishers !== all(".finishers li").length;
    if (hasNews && !keepsRefusal) say(update.said);
  } else if (order === 0) {
    // Only the people in the room have changed, so the board, its focus and its motion are left alone.
    const people = all(".people", next)[0];
    if (people) all(".people", stage)[0]?.replaceChildren(...people.children);
    markOwnPlayer();
  }
}

/**
 * @param {HTMLElement} next
 * @returns {boolean} whether the board's words have changed
 */
function show(next) {
  const { keyboard, address } = next.dataset;
  if (address) history.replaceState(null, "", address);
  url = address ?? url;
  if (keyboard && keyboard !== game.dataset.keyboard) location.reload();
  const focused = stage.contains(document.activeElement) ? document.activeElement?.id : undefined;
  const chosenClue = all("[name=clue]:checked")[0]?.id ?? "";
  const wasPlayable = Boolean(scene().dataset.keyboard);
  const wasResult = scene().matches(".result");
  const hasMoved = changeBoard(() => stage.replaceChildren(next));
  document.getElementById(chosenClue)?.click();
  fitFrame();
  if (next.matches(".result") && !wasResult) {
    scrollTo(0, 0);
    all("h2", next)[0]?.focus({ preventScroll: true });
  } else if (wasPlayable && !keyboard) {
    all(".finishers")[0]?.focus({ preventScroll: true });
  } else if (focused !== undefined) {
    const same = document.getElementById(focused);
    (same?.matches(":enabled") ? same : input).focus({ preventScroll: true });
  }
  return hasMoved;
}

/** Fit the frame to a board that has just been drawn. */
function fitFrame() {
  const { keyboard, now } = scene().dataset;
  one("#controls", HTMLElement).hidden = !keyboard;
  if (!keyboard) entry.clear();
  setClocks(Number(now));
  markOwnPlayer();
  entry.draw();
  showEntry();
  if (all("[data-joins]").length && !actionsWaiting) act({ act: "open" });
}

function markOwnPlayer() {
  for (const own of all(`[data-player="${game.dataset.me}"]`)) own.classList.add("me");
}

async function refresh() {
  const update = document.hidden ? undefined : await askOnce(url);
  if (update?.html) receive(update);
  else if (update?.refused && "follows" in game.dataset) say(update.said, "refused");
}

/** @param {import("./keys.js").KeyAction} action */
function press(action) {
  if (status.className && status.textContent !== game.dataset.offline) say(scene().dataset.idle ?? "");
  if (action.kind === "type") entry.type(action.letter);
  if (action.kind === "delete") entry.delete();
  if (action.kind === "clear") entry.clear();
  if (action.kind === "send") {
    const isTooShort = entry.submit();
    if (isTooShort) say(game.dataset.tooShort ?? "", "refused");
  }
  showEntry();
}

/** @param {HTMLElement} button */
async function click(button) {
  const { key, place, plays, define, asks, act: action, word, again } = button.dataset;
  const typed = key ? actionOf({ key }) : null;
  if (typed) press(typed);
  if (place) entry.swap(button.closest("[data-word]")?.getAttribute("data-word") ?? entry.shown, Number(place));
  if (plays && !actionsWaiting) entry.play(plays);
  if (asks) {
    one("#give-up-question", HTMLElement).textContent = asks;
    one("#give-up", HTMLDialogElement).showModal();
  }
  if (action && !(again !== undefined && actionsWaiting)) {
    const clue = all("[name=clue]:checked")[0]?.getAttribute("value") ?? "";
    if (action !== "give_up") entry.clear();
    act({ act: action, word: word ?? "", clue, ...(again !== undefined && { again: "yes", game: "" }) });
  }
  if (define) say((await lookUp("define", define)).said, "aside");
}

/**
 * Ask the server something about this game.
 * @param {string} name
 * @param {string} value
 */
function lookUp(name, value) {
  const address = new URL(url, location.href);
  address.searchParams.set(name, value);
  return ask(address.href, sayOffline);
}

/** Show the rules of the game that is on now, which in a room may not be the one that the page was opened with. */
async function showRules() {
  const { html, said } = await lookUp("help", "yes");
  if (!html) return say(said, "refused");
  one("#rules ul", HTMLElement).innerHTML = html;
  one("#rules", HTMLDialogElement).showModal();
}

/**
 * Choose a climb's next or previous clue, and read it out.
 * @param {number} step
 */
function moveAmongClues(step) {
  const clues = all("[name=clue]");
  const clue = clues.at((clues.findIndex((each) => each.matches(":checked")) + step) % clues.length);
  clue?.click();
  if (clue) say(clue.parentElement?.textContent?.trim() ?? "", "aside");
}

input.addEventListener("keydown", ({ key, isComposing }) => {
  if (!isComposing && (key === "ArrowDown" || key === "ArrowUp")) moveAmongClues(key === "ArrowDown" ? 1 : -1);
});

document.addEventListener("keydown", (event) => {
  const action = actionOf(event);
  if (!action || !scene().dataset.keyboard || document.querySelector("dialog[open]")) return;
  if (action.kind === "send" && inside(event, "a, button")) return;
  input.focus({ preventScroll: true });
  if (action.kind === "compose") return;
  event.preventDefault();
  press(action);
});

game.addEventListener("click", (event) => {
  const button = inside(event, "button, [data-place]");
  const isSecondTapOnHint = button?.id === "hint" && event.detail > 1; // A hint can cost a step.
  if (button && !isSecondTapOnHint) click(button);
});

// A key that took the focus would be pressed again by Enter.
game.addEventListener("mousedown", (event) => inside(event, ".keyboard, .tools, .row") && event.preventDefault());
game.addEventListener("change", () => entry.draw());

one("#rules-button", HTMLElement).addEventListener("click", showRules);
for (const dialog of all("#help, #rules")) dialog.addEventListener("close", () => input.focus({ preventScroll: true }));
addEventListener("resize", showEntry);
if ("follows" in game.dataset) {
  follow(url, (data) => receive(JSON.parse(data)), refresh);
} else {
  otherTabs.addEventListener("message", refresh);
  document.addEventListener("visibilitychange", refresh);
}

if (scene().dataset.address) history.replaceState(null, "", scene().dataset.address);
fitFrame();
if ("firstVisit" in help.dataset) help.showModal();
else if (scene().dataset.keyboard && input.inputMode === "none") input.focus({ preventScroll: true });
