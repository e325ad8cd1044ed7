// Steps the program that Python has started, and shows it on a canvas. A hidden tab rests.

import { listen } from "./input.js";

export class Player {
  /** @type {Input[]} */
  #events = [];
  #wake = () => {};
  /** @type {News | undefined} */
  #news;

  /** @param {import("./python.js").Python} python @param {HTMLCanvasElement} canvas */
  constructor(python, canvas) {
    this.python = python;
    this.canvas = canvas;
    listen(canvas, (event) => this.give(event));
    document.addEventListener("visibilitychange", () => this.#wake());
    new ResizeObserver(() => this.#fit()).observe(/** @type {Element} */ (canvas.parentElement));
  }

  /** @param {Input} event */
  give(event) {
    if (event[0] === "point" && this.#events.at(-1)?.[0] === "point") this.#events.pop();
    this.#events.push(event);
    this.#wake();
  }

  /** @param {Given[]} files */
  async drop(files) {
    this.give(["drop", ...(await this.python.call("mount", files))]);
  }

  /** Until the program ends. @param {(news: News) => void} tell */
  async run(tell) {
    for (;;) {
      const news = await this.python.call("step", this.#events.splice(0));
      const before = this.#news;
      this.#news = news;
      if (news.frame) this.#draw(news.frame);
      if (news.look !== before?.look || news.squarePixels !== before?.squarePixels) this.#fit();
      tell(news);
      if (news.hasEnded) return;
      if (!this.#events.length && news.rest !== 0) await this.#sleep(news.rest);
      while (document.hidden) await this.#sleep();
    }
  }

  /** @param {number} [seconds] */
  async #sleep(seconds) {
    let timer;
    await new Promise((resolve) => {
      this.#wake = () => resolve(null);
      if (seconds !== undefined) timer = setTimeout(resolve, Math.ceil(1000 * seconds));
    });
    clearTimeout(timer);
  }

  /** @param {Frame} frame */
  #draw({ width, height, pixels, palette }) {
    if (this.canvas.width !== width || this.canvas.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.#fit();
    }
    const bytes = palette.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255]);
    const colours = new Uint32Array(new Uint8Array(bytes).buffer);
    const image = new ImageData(width, height);
    const dots = new Uint32Array(image.data.buffer);
    for (let at = 0; at < dots.length; at++) dots[at] = colours[pixels[at]];
    this.canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  /** As large as its place allows, counted in the screen's own pixels. */
  #fit() {
    const { canvas } = this;
    const place = /** @type {HTMLElement} */ (canvas.parentElement);
    const shape = this.#news?.squarePixels ? canvas.width / canvas.height : 4 / 3;
    let width = Math.min(place.clientWidth, place.clientHeight * shape) * devicePixelRatio;
    let height = width / shape;
    if (this.#news?.look === "whole") {
      width = width - (width % canvas.width) || width;
      height = height - (height % canvas.height) || height;
    }
    const isReduced = width < canvas.width || height < canvas.height; // pixels would drop out
    canvas.dataset.look = isReduced ? "smooth" : this.#news?.look;
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    canvas.style.setProperty("--row", `${Math.max(2, Math.round(height / canvas.height))}px`);
    canvas.style.setProperty("--density", `${devicePixelRatio}`);
  }
}
