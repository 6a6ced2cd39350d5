/** This script runs on `/sheet`. It starts the form that the page has: the one for pasting, or the one for a list. */

import { startList } from "./sheet-list.js";
import { startPaste } from "./sheet-paste.js";

const form = document.querySelector("#paste, #list");
if (form instanceof HTMLFormElement) (form.id === "paste" ? startPaste : startList)(form);
