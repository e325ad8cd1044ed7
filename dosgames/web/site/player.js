// Steps the program that Python has started. A hidden tab rests.

const TYPED_AHEAD = 2000; // So many milliseconds are spent on keys that wait for an animation.

export class Player {
  /** @type {Input[]} */
  #events = [];
  #wake = () => {};
  #isRunning = false;
  /** @type {((news?: News) => void)[]} Each is called after the next step, or if none will come. */
  #watchers = [];

  /** @param {import("./python.js").Python} python */
  constructor(python) {
    this.python = python;
    document.addEventListener("visibilitychange", () => this.#wake());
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

  /** Wait until the input that was given so far is played, and its outcome stored. */
  async catchUp() {
    const deadline = performance.now() + TYPED_AHEAD;
    while (this.#isRunning) {
      /** @type {News | undefined} */
      const news = await new Promise((resolve) => {
        this.#watchers.push(resolve);
        this.#wake();
      });
      if (!news?.hasInput || performance.now() > deadline) return;
    }
  }

  /**
   * Run until the program ends.
   * @param {(news: News) => void} tell It is called after each step.
   * @param {(asked: Asked) => void} ask It is called whenever the program asks something else.
   */
  async run(tell, ask) {
    this.#isRunning = true;
    try {
      await this.#stepToTheEnd(tell, ask);
    } finally {
      this.#isRunning = false;
      for (const watcher of this.#watchers.splice(0)) watcher();
    }
  }

  /** @param {(news: News) => void} tell @param {(asked: Asked) => void} ask */
  async #stepToTheEnd(tell, ask) {
    let [described, hadBox] = ["", false];
    for (;;) {
      const earlierWatchers = this.#watchers.length; // The input of later ones misses this step.
      const news = await this.python.call("step", this.#events.splice(0));
      tell(news);
      for (const watcher of this.#watchers.splice(0, earlierWatchers)) watcher(news);
      if (news.hasEnded) return;
      // The question comes after the picture, and waiting keys go first, so that it delays neither.
      if ((news.isListening && !this.#events.length) || news.hasBox !== hadBox) {
        const description = await this.python.call("describe");
        if (description !== described) ask(JSON.parse(description));
        [described, hadBox] = [description, news.hasBox];
      }
      const isWanted = this.#events.length > 0 || this.#watchers.length > 0;
      if (!isWanted && news.rest !== 0) await this.#sleep(news.rest);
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
}
