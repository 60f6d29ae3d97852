// The states that a text has been in.

const MOST_STEPS = 200;

export class Undo {
  /** @type {string[]} */
  #past = [];
  /** @type {string[]} */
  #future = [];
  /** @type {string | undefined} */
  #run;

  /** @param {string} present */
  constructor(present) {
    this.present = present;
  }

  /**
   * @param {string} state
   * @param {string} [run] Changes that follow one another under this name, as keystrokes do, are one step.
   */
  push(state, run) {
    if (state === this.present) return;
    if (run === undefined || run !== this.#run) this.#past = [...this.#past.slice(-MOST_STEPS), this.present];
    [this.present, this.#run, this.#future] = [state, run, []];
  }

  /** @param {-1 | 1} direction */
  can(direction) {
    return (direction < 0 ? this.#past : this.#future).length > 0;
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    const [from, to] = direction < 0 ? [this.#past, this.#future] : [this.#future, this.#past];
    const state = from.pop();
    if (state === undefined) return;
    to.push(this.present);
    [this.present, this.#run] = [state, undefined];
  }
}
