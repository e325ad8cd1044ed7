// A game's page.

import {
  complain,
  handleFiles,
  keepOffline,
  keepStorage,
  offer,
  part,
  python,
  say,
} from "./page.js";
import { Player } from "./player.js";
import { play } from "./sound.js";

const { body } = document;
/** @type {HTMLCanvasElement} */
const canvas = part("screen");
/** @type {HTMLLinkElement} */
const icon = part("icon");
/** @type {HTMLDialogElement} */
const saves = part("saves");
const gamesIcon = icon.href;

function switchFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

function showSaves() {
  if (!saves.open) saves.showModal();
}

/** @param {Player} player */
function connectButtons(player) {
  let isShifted = false;
  body.addEventListener("click", ({ target, detail }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    const { key, ctrl } = button?.dataset ?? {};
    if (key === "Shift") isShifted = !isShifted;
    else if (key) {
      const typed = isShifted && key.length === 1 ? key.toUpperCase() : key;
      player.give(["key", typed, "", ctrl !== undefined, false]);
      isShifted = false;
    }
    part("keys").classList.toggle("shifted", isShifted);
    if (target === saves || button?.closest("dialog")) saves.close(); // the first is its backdrop
    if (button && detail) canvas.focus(); // or the next Enter would press it again
  });
  part("show-saves").onclick = showSaves;
  saves.onclose = () => canvas.focus();
  part("show-keys").onclick = () => body.classList.toggle("with-keys");
  body.classList.toggle("with-keys", matchMedia("(pointer: coarse)").matches);
  part("full-screen").hidden = !document.fullscreenEnabled;
  part("full-screen").onclick = switchFullScreen;
  window.addEventListener(
    "keydown",
    ({ altKey, key }) => altKey && key === "Enter" && switchFullScreen(),
  );
}

let [usesTouch, wantedText] = [false, false];
window.addEventListener("pointerdown", ({ pointerType }) => {
  usesTouch = pointerType !== "mouse";
});

/** @param {News} news */
function follow(news) {
  if (body.classList.contains("loading")) {
    body.classList.remove("loading");
    keepOffline();
  }
  if (document.title !== news.title) {
    document.title = news.title;
    body.classList.toggle("boss", news.isHidden);
    icon.href = news.isHidden ? "data:," : gamesIcon;
  }
  if (part("hint").textContent !== news.hint) part("hint").textContent = news.hint;
  if (news.wantsText && !wantedText && usesTouch) body.classList.add("with-keys");
  wantedText = news.wantsText;
  if (news.tune) play(news.tune);
  if (news.pick) showSaves();
  if (news.picture) offer(news.picture.name, news.picture.data);
}

async function main() {
  const player = new Player(python(), canvas);
  connectButtons(player);
  handleFiles((files) => {
    saves.close();
    return player.drop(files);
  });
  canvas.focus();
  python().addEventListener("progress", () => {
    // The rest of the bar is for Python itself, which tells nothing of its progress.
    /** @type {HTMLProgressElement} */ (part("progress")).value = 0.05 + 0.75 * python().progress;
  });
  for (const name of ["keydown", "pointerup"])
    window.addEventListener(name, keepStorage, { once: true });
  window.addEventListener(
    "pageshow",
    ({ persisted }) => persisted && hasEnded && location.reload(),
  );
  let hasEnded = false;

  const seed = new URLSearchParams(location.search).get("seed") ?? "";
  await python().call(
    "start",
    body.dataset.game ?? "",
    /^\d{1,18}$/.test(seed) ? ["--seed", seed] : [],
  );
  await player.run(follow);
  hasEnded = true;
  if (python().trouble) say("You have quit. Download your saves before you leave.");
  else location.assign("../");
}

main().catch((error) => {
  body.classList.add("stopped");
  play({ tones: [], loop: false, volume: 0 });
  complain(
    `The game ${body.classList.contains("loading") ? "could not be loaded" : "has stopped"}`,
  )(error);
});
