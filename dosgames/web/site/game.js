// A game's page.

import { offerBackup } from "./backup.js";
import { Box } from "./box.js";
import { followDevice } from "./device.js";
import { part, setText } from "./dom.js";
import { catchAccents, passOnAccents } from "./fields.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToKeyboard } from "./keyboard.js";
import { leaveOnceStored } from "./leaving.js";
import { complain, handleFiles, keepOffline, offer, python, say } from "./page.js";
import { Panel } from "./panel.js";
import { Picture } from "./picture.js";
import { Player } from "./player.js";
import { listenToPointer } from "./pointer.js";
import { play } from "./sound.js";
import { noteChange } from "./taps.js";
import { noteDays, share, takeDayOption } from "./today.js";
import { closeOwnDialogs, connectToolbar, hasOwnDialog, showOwnDialog } from "./toolbar.js";

const { body } = document;
/** @type {HTMLCanvasElement} */
const canvas = part("screen");
/** @type {HTMLLinkElement} */
const icon = part("icon");
const gamesIcon = icon.href;
const [picture, panel, box] = [new Picture(canvas), new Panel(give), new Box(give)];
/** @type {Player | undefined} */
let player;

/** @param {Input} event */
function give(event) {
  // Of the keyboard's keys, only the boss key gets here from Saves or More.
  if (hasOwnDialog() && (event[0] === "key" || event[0] === "pad")) {
    closeOwnDialogs();
    if (event[0] === "pad" && event[1] !== "BOSS") return;
  }
  if (!box.scrollsBy(event)) player?.give(event);
}

function listen() {
  listenToKeyboard(give);
  listenToGamepads(give);
  listenToPointer(canvas, give, (places) => {
    if (part("notice").hidden) panel.touchPicture(places);
    else give(["dismiss"]);
  });
  part("notice").onclick = () => give(["dismiss"]);
  passOnAccents(give);
  followDevice(canvas, give);
  connectToolbar(give);
}

/** @param {string[]} notices */
function showNotices(notices) {
  if (!notices.length && document.activeElement === part("notice")) canvas.focus();
  part("notice").hidden = !notices.length;
  setText(part("notice"), notices.join("\n"));
  box.showNotices(notices);
}

/** @param {Asked} asked */
function ask(asked) {
  if (asked?.type === "dialog") return box.show(asked);
  box.close();
  panel.show(asked);
  if (document.activeElement === body) canvas.focus();
}

/** @param {News} news */
function follow(news) {
  picture.show(news);
  if (body.classList.contains("loading")) {
    body.classList.remove("loading");
    keepOffline();
  }
  if (document.title !== news.title) {
    document.title = news.title;
    body.classList.toggle("boss", news.isHidden);
    icon.href = news.isHidden ? "data:," : gamesIcon;
  }
  setText(part("hint"), news.hint);
  showNotices(news.notices);
  panel.setListening(news.isListening);
  catchAccents(news.wantsText);
  if (news.isGameOver !== undefined) {
    offerBackup(news.isGameOver);
    noteChange(); // The bar moves the picture.
  }
  if (news.tune) play(news.tune);
  if (news.share) share(news.share, give);
  if (news.days) noteDays(news.days);
  if (news.pick) showOwnDialog("saves");
  if (news.picture) offer(news.picture.name, news.picture.data);
}

async function main() {
  player = new Player(python());
  listen();
  handleFiles(async (files) => {
    closeOwnDialogs();
    await player?.drop(files);
  });
  canvas.focus();
  python().addEventListener("progress", () => {
    // The rest of the bar is for Python itself, which tells nothing of its progress.
    /** @type {HTMLProgressElement} */ (part("progress")).value = 0.05 + 0.75 * python().progress;
  });
  leaveOnceStored(part("home"), player);

  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  await python().call("start", body.dataset.game ?? "", [
    ...(/^\d{1,18}$/.test(seed) ? ["--seed", seed] : []),
    ...takeDayOption(),
  ]);
  await player.run(follow, ask);
  box.close();
  if (python().trouble) say("You have quit. Download your saves before you leave.");
  else part("home").click();
}

main().catch((error) => {
  body.classList.add("stopped");
  box.close();
  play({ tones: [], loop: false, volume: 0 });
  complain(
    `The game ${body.classList.contains("loading") ? "could not be loaded" : "has stopped"}`,
  )(error);
});
document.body.dataset.hasScript = "yes"; // loading.js looks for this.
