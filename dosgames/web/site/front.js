// The front page. Its import is the games' own, for all three at once.

import { Box } from "./box.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { handleFiles, keepOffline, python, say } from "./page.js";
import { Player } from "./player.js";
import { noteDays, showDays } from "./today.js";

/** @type {Player | undefined} */
let player;
let isBusy = false;
const box = new Box(give);

/** @param {Input} event */
function give(event) {
  if (box.isOpen && !box.scrollsBy(event)) player?.give(event);
}

listenToKeyboard(give, () => box.isOpen);
listenToGamepads(give);
handleFiles(async (files) => {
  if (isBusy) return;
  isBusy = true;
  try {
    say("Looking for files to import...");
    await python().call("start", "", []);
    player ??= new Player(python());
    await player.drop(files);
    await player.run(
      ({ hasBox, notices, days }) => {
        say(...(hasBox ? [] : notices));
        if (days) noteDays(days);
      },
      (asked) => (asked?.type === "dialog" ? box.show(asked) : box.close()),
    );
  } finally {
    isBusy = false;
    box.close();
    showDays();
  }
});
// A page that has been in the background may have missed a game, or midnight.
document.addEventListener("visibilitychange", showDays);
showDays();
keepOffline();
document.body.dataset.hasScript = "yes"; // loading.js looks for this.
