import type { Journal } from "../journal.ts";

const MAX_STEPS = 500;

/** The states that undo and redo move between. */
export class History {
  #past: Journal[] = [];
  #future: Journal[] = [];
  present: Journal;

  constructor(present: Journal) {
    this.present = present;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Says whether the state was a new one. */
  add(journal: Journal): boolean {
    const { edits, generation } = this.present;
    if (journal.edits === edits && journal.generation === generation) return false;
    this.#past = [...this.#past.slice(1 - MAX_STEPS), { edits, generation }];
    [this.present, this.#future] = [journal, []];
    return true;
  }

  /** Gives the state to go to, if there is one. */
  move(way: "undo" | "redo"): Journal | undefined {
    const [from, to] = way === "undo" ? [this.#past, this.#future] : [this.#future, this.#past];
    const next = from.pop();
    if (next) to.push(this.present);
    return next;
  }
}
