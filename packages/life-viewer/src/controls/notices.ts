import type { Runner } from "../run/runner.ts";
import { assign, countOf, element } from "./markup.ts";

/** What lies over the board for a time: an error, and the progress of a long jump. */
export class Notices {
  readonly node = element("div", { class: "notices" });
  readonly #runner: Runner;
  readonly #error = element("div", { class: "notice", part: "error" });
  readonly #goal = element("span");
  readonly #bar = element("progress");
  readonly #stop = element("button", { type: "button" });
  readonly #progress = element(
    "div",
    { class: "notice", part: "progress" },
    element("label", {}, this.#goal, this.#bar),
    this.#stop,
  );

  constructor(runner: Runner) {
    this.#runner = runner;
    this.#stop.onclick = () => runner.stop();
  }

  /** With no message, it takes the last one away. */
  showError(message?: string): void {
    this.#error.remove();
    if (message === undefined) return;
    const dismiss = element("button", { type: "button" }, "Dismiss");
    dismiss.onclick = () => this.showError();
    this.#error.replaceChildren(element("p", { role: "alert" }, message), dismiss);
    this.node.prepend(this.#error);
  }

  update(): void {
    const { jump, status } = this.#runner;
    if (!jump) {
      this.#progress.remove();
      return;
    }
    const { from, to, isReplay } = jump;
    const doing = isReplay ? "Catching up" : "Jumping";
    assign(this.#goal, { textContent: `${doing} to generation ${countOf(to)}` });
    assign(this.#stop, { textContent: isReplay ? "Stop here" : "Cancel" });
    this.#bar.value =
      to > from ? Number(((status.generation - from) * 1000n) / (to - from)) / 1000 : 0;
    if (!this.#progress.parentNode) this.node.append(this.#progress);
  }
}
