/** This module sends a game's requests. */

/** @typedef {{html?: string, said: string, refused?: boolean}} Answer */

const TIMEOUT_MS = 20_000;
const LONGEST_WAIT_MS = 4000;

/**
 * Ask the server, and keep asking while it cannot be reached. It counts an action that arrives twice once.
 * @param {string} address
 * @param {() => void} onUnreachable
 * @param {Record<string, string>} [fields]
 * @returns {Promise<Answer>}
 */
export async function ask(address, onUnreachable, fields) {
  for (let wait = 500; ; wait = Math.min(2 * wait, LONGEST_WAIT_MS)) {
    const answer = await askOnce(address, fields);
    if (answer) return answer;
    onUnreachable();
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}

/**
 * @param {string} address
 * @param {Record<string, string>} [fields]
 * @returns {Promise<Answer | undefined>}
 */
export async function askOnce(address, fields) {
  try {
    const response = await fetch(address, {
      headers: { Accept: "application/json" },
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(fields && { method: "POST", body: new URLSearchParams(fields) }),
    });
    return await response.json(); // What a proxy says of an absent Morph is not JSON.
  } catch {
    return undefined;
  }
}
