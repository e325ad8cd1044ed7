// The front page. Its import is the games' own, for all three at once.

import { handleFiles, keepOffline, part, python, say } from "./page.js";
import { Player } from "./player.js";

/** @type {HTMLDialogElement} */
const dialog = part("importing");
/** @type {Player | undefined} */
let player;
let isBusy = false;

dialog.oncancel = (event) => event.preventDefault(); // Esc is an answer to its question

/** The screen is shown only for a question. @param {News} news */
function follow({ hasBox, notices }) {
  if (!hasBox) dialog.close();
  else if (!dialog.open) dialog.showModal();
  say(...(hasBox ? [] : notices));
}

handleFiles(async (files) => {
  if (isBusy) return;
  isBusy = true;
  try {
    say("Looking for files to import...");
    await python().call("start", "", []);
    player ??= new Player(python(), part("screen"));
    await player.drop(files);
    await player.run(follow);
  } finally {
    isBusy = false;
    dialog.close();
  }
});
keepOffline();
