import { createUniverse, withRule, type Pattern, type Universe } from "@parlour/life";
import { packCells, unpackCells } from "./cells.ts";
import { withAction, type Change, type Journal, type Place } from "./journal.ts";

/** Each undo step is a copy of the cells, so a larger population keeps fewer of them. */
const UNDO_STEPS = { max: 100, min: 5, cells: 50_000_000 };
/** Each change of rule makes another universe, with memory of its own. */
const MAX_UNIVERSES = 4;
const MAX_CHECKPOINT_LENGTH = 1_000_000;

export interface Advance {
  readonly signal: AbortSignal;
  readonly onProgress?: (generation: bigint) => void;
}

/** A universe with the journal that makes it again, and the snapshots that undo goes back to. */
export class World {
  readonly start: Pattern;
  universe: Universe;
  journal: Journal;
  /** Roughly how many milliseconds the journal would take to replay. */
  replayCost = 0;
  #undoSteps: { universe: Universe; restore: () => void }[] = [];

  /** Opens a game at its checkpoint or its start. `replay` brings it the rest of the way. */
  static async open(journal: Journal): Promise<World> {
    const { start, checkpoint, actions } = journal;
    const first = await unpackCells(start);
    const latest = checkpoint ? await unpackCells(checkpoint.cells) : first;
    const done = actions.slice(0, checkpoint?.actions ?? 0);
    return new World(first, latest, { ...journal, actions: done });
  }

  private constructor(start: Pattern, latest: Pattern, journal: Journal) {
    this.start = start;
    this.universe = createUniverse(latest);
    this.journal = journal;
  }

  async replay({ actions }: Journal, generation: bigint | undefined, how: Advance): Promise<void> {
    for (const { at, ...change } of actions.slice(this.journal.actions.length)) {
      await this.advance(BigInt(at) - this.universe.generation, how);
      this.change(change);
    }
    if (generation !== undefined) await this.advance(generation - this.universe.generation, how);
  }

  async advance(generations: bigint, { signal, onProgress }: Advance): Promise<void> {
    if (generations === 0n) return;
    const began = performance.now();
    try {
      // A universe tells newborn cells from older ones only after a single step.
      if (generations !== 1n) {
        await this.universe.stepAsync(generations - 1n, {
          signal,
          onProgress: ({ generation }) => onProgress?.(generation),
        });
      }
      this.universe.step();
    } finally {
      this.replayCost += performance.now() - began;
    }
  }

  change(change: Change): void {
    const { universe } = this;
    const at = String(universe.generation);
    if ("plant" in change) this.#set(change.plant, true);
    else if ("erase" in change) this.#set(change.erase, false);
    else if ("rule" in change)
      this.universe = createUniverse(withRule(universe.toPattern(), change.rule));
    else universe.clear();
    this.journal = withAction(this.journal, { at, ...change });
  }

  #set(places: readonly Place[], alive: boolean): void {
    for (const [x, y] of places) this.universe.set(BigInt(x), BigInt(y), alive);
  }

  /** Goes back to the first cells, under the rule and on the surface now in use. */
  reset(): void {
    const { rule } = this.universe;
    const isSame = rule === this.start.rule;
    this.universe = createUniverse(isSame ? this.start : withRule(this.start, rule));
    const actions = isSame ? [] : [{ at: String(this.start.generation), rule }];
    this.journal = { start: this.journal.start, actions };
    this.replayCost = 0;
  }

  get canUndo(): boolean {
    return this.#undoSteps.length > 0;
  }

  /** Does something that `undo` takes back. If it throws, there is nothing to take back. */
  undoably(act?: () => void): void {
    const { universe, journal, replayCost } = this;
    const snapshot = universe.snapshot();
    act?.();
    const restore = () => {
      universe.restore(snapshot);
      Object.assign(this, { universe, journal, replayCost });
    };
    const room = Math.min(
      UNDO_STEPS.max,
      UNDO_STEPS.min + UNDO_STEPS.cells / Number(universe.population),
    );
    const steps = [...this.#undoSteps, { universe, restore }].slice(-room);
    const kept = [...new Set(steps.map((step) => step.universe))].slice(-MAX_UNIVERSES);
    this.#undoSteps = steps.filter((step) => kept.includes(step.universe));
  }

  undo(): void {
    this.#undoSteps.pop()?.restore();
  }

  /** Notes the present cells in the journal, unless they would crowd the browser's storage. */
  async checkpoint(): Promise<void> {
    const before = this.journal;
    this.replayCost = 0;
    const cells = await packCells(this.universe.toPattern()).catch(() => undefined);
    if (!cells || JSON.stringify(cells).length > MAX_CHECKPOINT_LENGTH) return;
    if (this.journal !== before) return;
    this.journal = { ...before, checkpoint: { cells, actions: before.actions.length } };
  }
}
