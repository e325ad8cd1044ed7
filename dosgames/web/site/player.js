// Steps the program that Python has started. A hidden tab rests.

export class Player {
  /** @type {Input[]} */
  #events = [];
  #wake = () => {};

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

  /**
   * Run until the program ends.
   * @param {(news: News) => void} tell It is called after each step.
   * @param {(asked: Asked) => void} ask It is called whenever the program asks something else.
   */
  async run(tell, ask) {
    let [described, hadBox] = ["", false];
    for (;;) {
      const news = await this.python.call("step", this.#events.splice(0));
      tell(news);
      if (news.hasEnded) return;
      // The question comes after the picture, and waiting keys go first, so that it delays neither.
      if ((news.isListening && !this.#events.length) || news.hasBox !== hadBox) {
        const description = await this.python.call("describe");
        if (description !== described) ask(JSON.parse(description));
        [described, hadBox] = [description, news.hasBox];
      }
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
}
