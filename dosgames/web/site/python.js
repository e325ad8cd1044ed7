// The page's end of the worker.

export class Python extends EventTarget {
  /** @type {{resolve: (value: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];
  #worker;
  #failure = "";
  #hasEnded = false;
  /** @type {ReturnType<Calls["pack"]>} The saves as they last were while they could not be stored. */
  #rescue;
  /** @type {boolean | undefined} Whether any are stored. It changes with the event "saves". */
  hasSaves;
  /** From 0 to 1, of the download. It changes with the event "progress". */
  progress = 0;
  /** Why the saves are not stored, if they are not. It changes with the event "trouble". */
  trouble = "";

  constructor() {
    super();
    if (!globalThis.WebAssembly) throw new Error("this browser has WebAssembly switched off");
    const name = String(navigator.maxTouchPoints); // This is for touch-points.js.
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module", name });
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    this.#worker.onerror = (event) => {
      this.#failure = event.message || "a part of the program could not be fetched";
      while (this.#waiting.length) this.#hear({ failure: this.#failure });
    };
  }

  /** @param {Answer} answer */
  #hear(answer) {
    if ("progress" in answer) {
      this.progress = answer.progress;
      this.dispatchEvent(new Event("progress"));
    } else if ("rescue" in answer) {
      this.#rescue = answer.rescue;
    } else if ("failure" in answer) {
      this.#waiting.shift()?.reject(new Error(answer.failure));
    } else {
      if (this.trouble !== answer.trouble) {
        this.trouble = answer.trouble;
        this.dispatchEvent(new Event("trouble"));
      }
      if (this.hasSaves !== answer.hasSaves) {
        this.hasSaves = answer.hasSaves;
        this.dispatchEvent(new Event("saves"));
      }
      this.#waiting.shift()?.resolve(answer.value);
    }
  }

  /** End the worker, and with it all its locks and transactions. No call is answered after this. */
  end() {
    this.#hasEnded = true;
    this.#worker.terminate();
  }

  /** Give the saves as a ZIP. Those that could not be stored outlast the worker. */
  async pack() {
    return this.#hasEnded ? this.#rescue : this.call("pack");
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name @param {Parameters<Calls[Name]>} facts
   * @returns {Promise<ReturnType<Calls[Name]>>}
   */
  call(name, ...facts) {
    if (this.#failure) return Promise.reject(new Error(this.#failure));
    this.#worker.postMessage([name, ...facts]);
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }
}
