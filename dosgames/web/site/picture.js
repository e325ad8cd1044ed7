// Shows the game's frames on a canvas.

export class Picture {
  #canvas;
  #look = "";
  #hasSquarePixels = false;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    new ResizeObserver(() => this.#fit()).observe(/** @type {Element} */ (canvas.parentElement));
  }

  /** @param {News} news */
  show({ frame, look, squarePixels }) {
    if (frame) this.#draw(frame);
    if (look === this.#look && squarePixels === this.#hasSquarePixels) return;
    this.#look = look;
    this.#hasSquarePixels = squarePixels;
    this.#fit();
  }

  /** @param {Frame} frame */
  #draw({ width, height, pixels, palette }) {
    if (this.#canvas.width !== width || this.#canvas.height !== height) {
      Object.assign(this.#canvas, { width, height });
      this.#fit();
    }
    const bytes = palette.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255]);
    const colours = new Uint32Array(new Uint8Array(bytes).buffer);
    const image = new ImageData(width, height);
    const dots = new Uint32Array(image.data.buffer);
    for (let at = 0; at < dots.length; at++) dots[at] = colours[pixels[at]];
    this.#canvas.getContext("2d")?.putImageData(image, 0, 0);
  }

  /** As large as its place allows, counted in the screen's own pixels. */
  #fit() {
    const canvas = this.#canvas;
    const place = /** @type {HTMLElement} */ (canvas.parentElement);
    const shape = this.#hasSquarePixels ? canvas.width / canvas.height : 4 / 3;
    let width = Math.min(place.clientWidth, place.clientHeight * shape) * devicePixelRatio;
    let height = width / shape;
    if (this.#look === "whole") {
      width = width - (width % canvas.width) || width;
      height = height - (height % canvas.height) || height;
    }
    const isReduced = width < canvas.width || height < canvas.height; // pixels would drop out
    canvas.dataset.look = isReduced ? "smooth" : this.#look;
    canvas.style.width = `${width / devicePixelRatio}px`;
    canvas.style.height = `${height / devicePixelRatio}px`;
    canvas.style.setProperty("--row", `${Math.max(2, Math.round(height / canvas.height))}px`);
    canvas.style.setProperty("--density", `${devicePixelRatio}`);
  }
}
