/** This script runs on every page. It opens dialogs, shares, reads private links and keeps the day right. */

import { noteZone, watchForMidnight } from "./days.js";
import { all, inside, one } from "./page.js";
import { share } from "./sharing.js";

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

// A page that comes back from the browser's memory would show how things stood when it was left.
addEventListener("pageshow", (event) => event.persisted && location.reload());
addEventListener("hashchange", readToken);
readToken();
noteZone();
watchForMidnight();
