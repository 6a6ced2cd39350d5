/** This module follows a game's stream, and keeps following it through sleep, proxies and restarts. */

const RETRY_MS = 2000;
const FIRST_MESSAGE_MS = 4000;
const SILENCE_MS = 40_000; // The server sends something every 15 seconds.

/**
 * Where the stream is refused or held back, `poll` is called in its place at each new try.
 * @param {string} url
 * @param {(data: string) => void} receive
 * @param {() => void} poll
 */
export function follow(url, receive, poll) {
  /** @type {EventSource | undefined} */
  let source;
  let timer = 0;

  /** @param {number} delay */
  function reopenAfter(delay) {
    clearTimeout(timer);
    timer = setTimeout(() => {
      poll();
      open();
    }, delay);
  }

  function close() {
    clearTimeout(timer);
    source?.close();
  }

  function open() {
    close();
    if (document.hidden) return; // A phone drops the streams of a hidden page without saying so.
    source = new EventSource(url);
    reopenAfter(FIRST_MESSAGE_MS);
    source.addEventListener("message", (event) => {
      reopenAfter(SILENCE_MS);
      receive(event.data);
    });
    source.addEventListener("alive", () => reopenAfter(SILENCE_MS));
    source.addEventListener("closed", () => {
      close();
      location.reload();
    });
    source.addEventListener("error", () => {
      close(); // A browser would give up for good after a proxy's 502, so every new try is made here.
      reopenAfter(RETRY_MS * (0.5 + Math.random()));
    });
  }

  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("pagehide", close);
  open();
}
