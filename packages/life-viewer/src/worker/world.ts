import {
  createUniverse,
  crop,
  describeRule,
  formatPattern,
  type Pattern,
  type RuleDescription,
  type Universe,
} from "@parlour/life";
import type { Change } from "../journal.ts";
import { makeChange } from "../replay.ts";
import type { Cell, Window } from "../view/camera.ts";
import type { Colors } from "../view/theme.ts";

/** An earlier universe, and each offset at which its cells may lie in the present one. */
interface Ages {
  readonly universe: Universe;
  readonly restore: () => void;
  readonly offsets: readonly Cell[];
}

const UNSEEN = [0, 0, 0, 0] as const;

/** A universe whose cells keep their ages through the edits that make it anew. */
export class World {
  universe: Universe;
  rule: RuleDescription;
  #ages: Ages | undefined;

  constructor(cells: Pattern) {
    [this.universe, this.rule] = [createUniverse(cells), describeRule(cells)];
  }

  load(cells: Pattern): void {
    [this.universe, this.rule, this.#ages] = [
      createUniverse(cells),
      describeRule(cells),
      undefined,
    ];
  }

  /** The text of the rule's file, if it came from one. A written pattern ends with it. */
  get table(): string | undefined {
    if (!this.rule.colors) return undefined;
    const none = crop(this.universe.toPattern(), { x: 0, y: 0, width: 0, height: 0 });
    return /^@RULE[^]*/m.exec(formatPattern(none))?.[0];
  }

  async advance(generations: bigint, signal: AbortSignal): Promise<void> {
    if (generations === 0n) return;
    this.#ages = undefined;
    // A universe tells newborn cells from older ones only after a single step.
    if (generations !== 1n) await this.universe.stepAsync(generations - 1n, { signal });
    this.universe.step();
  }

  change(change: Change): void {
    const { universe } = this;
    const { width = 0, height = 0 } = this.rule.grid ?? {};
    const cells = makeChange(universe, change);
    if ("clear" in change) this.#ages = undefined;
    if (!cells) return;
    const [ages, snapshot] = [this.#ages, universe.snapshot()];
    this.load(cells);
    this.#ages = ages ?? {
      universe,
      restore: () => universe.restore(snapshot),
      offsets: [[0n, 0n]],
    };
    if (!("shift" in change)) return;
    const [dx = 0n, dy = 0n] = change.shift?.map(BigInt) ?? [];
    const offsets = [dx, dx - BigInt(width)].flatMap((x) =>
      [dy, dy - BigInt(height)].map((y) => [x, y] as const),
    );
    this.#ages = { ...this.#ages, offsets };
  }

  /** Copies the cells and their ages. The result puts them back. */
  save(): () => void {
    const { universe, rule } = this;
    const [snapshot, ages] = [universe.snapshot(), this.#ages];
    return () => {
      ages?.restore();
      universe.restore(snapshot);
      [this.universe, this.rule, this.#ages] = [universe, rule, ages];
    };
  }

  draw(window: Window, colors: Colors): Uint8ClampedArray<ArrayBuffer> {
    const pixels = drawn(this.universe, window, colors);
    if (!this.#ages) return pixels;
    const wordsOf = (bytes: ArrayLike<number>) => new Int32Array(Uint8Array.from(bytes).buffer);
    const [newborn, older] = wordsOf([...colors.newborn, ...colors.older]);
    const onlyOlder = { newborn: UNSEEN, dying: UNSEEN, dead: UNSEEN, older: colors.older };
    const now = new Int32Array(pixels.buffer);
    for (const [dx, dy] of this.#ages.offsets) {
      const moved = { ...window, x: window.x - dx, y: window.y - dy };
      new Int32Array(drawn(this.#ages.universe, moved, onlyOlder).buffer).forEach((before, at) => {
        if (before === older && now[at] === newborn) now[at] = before;
      });
    }
    return pixels;
  }
}

function drawn(universe: Universe, { x, y, width, height, level }: Window, colors: Colors) {
  const data = new Uint8ClampedArray(width * height * 4);
  universe.draw({ data, width, height }, { x, y, scale: 2 ** -level, colors });
  return data;
}
