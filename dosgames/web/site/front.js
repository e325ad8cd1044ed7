// The front page. Its import is the games' own, for all three at once.

import { handleFiles, keepOffline, part, python, say } from "./page.js";
import { Player } from "./player.js";

/** @type {HTMLDialogElement} */
const dialog = part("importing");
/** @type {Player | undefined} */
let player;
let isBusy = false;

dialog.oncancel = (event) => event.preventDefault(); // Esc is an answer to its question

handleFiles(async (files) => {
  if (isBusy) return;
  isBusy = true;
  try {
    say("Looking for files to import...");
    await python().call("start", "", []);
    player ??= new Player(python(), part("screen"));
    await player.drop(files);
    dialog.showModal();
    say(...(await player.run(() => {})));
  } finally {
    isBusy = false;
    dialog.close();
  }
});
keepOffline();
