/**
 * Turns a table's transitions into a tree. After some cells have been seen, all that matters is the
 * list of what remains of each transition that still matches. Equal remainders are one object, so
 * lists soon coincide, and `permute` never has its orders spelled out.
 */
/* eslint-disable @typescript-eslint/no-non-null-assertion -- ids index their own lists */
import type { RuleTree } from "../rule.ts";
import { byState, growTree } from "./grow.ts";
import type { Section } from "./section.ts";

/** Once bound variables and symmetries are spelled out. */
const MAX_TRANSITIONS = 200_000;
/** About a second's work, and a bound on the tree's size too. */
const MAX_STEPS = 30_000_000;
/** The steps that a remainder, and an entry of a node, take as long as. */
const [REMAINDER_STEPS, ENTRY_STEPS] = [40, 4];

interface Remainder {
  readonly id: number;
  /** The ids of the sets of states that the cells still to be seen must be in. */
  readonly sets: readonly number[];
  readonly result: number;
  /** Whether those cells can be anything, so that no later transition is reached. */
  readonly isCertain: boolean;
  /** Each set that the next cell can match, with what then remains. */
  moves?: [states: readonly number[], rest: Remainder][];
}

/** Set 0 has every state. */
const ANY = 0;

export class Transitions {
  readonly #section: Section;
  readonly #states: number;
  readonly #order: readonly number[];
  readonly #permutes: boolean;
  readonly #sets: (readonly number[])[] = [];
  readonly #setIds = new Map<string, number>();
  readonly #remainders = new Map<string, Remainder>();
  readonly #all = new Set<Remainder>();
  #added = 0;
  #steps = 0;

  /** The first cell in `order` is the cell itself, which `permutes` leaves in its place. */
  constructor(section: Section, states: number, order: readonly number[], permutes: boolean) {
    this.#section = section;
    this.#states = states;
    this.#order = order;
    this.#permutes = permutes;
    this.#idOf(byState(states, Number));
  }

  /** Takes the sorted states that each cell can have. The first transition to match is applied. */
  add(sets: readonly (readonly number[])[], result: number): void {
    if (++this.#added > MAX_TRANSITIONS) {
      const reason = `the table comes to more than ${MAX_TRANSITIONS} transitions, once its symmetries and repeated variables are spelled out`;
      throw this.#section.error(reason, "LIMIT_EXCEEDED");
    }
    this.#all.add(this.#remainder(sets.map((set) => this.#idOf(set)), result));
  }

  toTree(): RuleTree {
    const [states, order] = [this.#states, this.#order];
    const unchanged = byState(states, (state) =>
      this.#remainder(order.map((_, at) => (at ? ANY : this.#idOf([state]))), state),
    );
    const lists = [[...this.#all, ...unchanged]];
    const ids = new Map<string, number>();
    return growTree(states, order, (list, level) => {
      const branches = byState(states, (): Remainder[] => []);
      for (const remainder of lists[list]!) {
        for (const [matching, rest] of (remainder.moves ??= this.#movesOf(remainder))) {
          this.#spend(matching.length);
          for (const state of matching) branches[state]!.push(rest);
        }
      }
      this.#spend(ENTRY_STEPS * states);
      return branches.map((branch) => {
        if (level === order.length - 1) return branch[0]!.result;
        const rests = tidied(branch);
        const key = rests.map(({ id }) => id).join();
        if (!ids.has(key)) ids.set(key, lists.push(rests) - 1);
        return ids.get(key)!;
      });
    });
  }

  #movesOf({ sets, result }: Remainder): NonNullable<Remainder["moves"]> {
    const choices = this.#permutes && sets.length < this.#order.length ? new Set(sets) : [sets[0]!];
    return Array.from(choices, (set) => {
      const rest = sets.toSpliced(sets.indexOf(set), 1);
      return [this.#sets[set]!, this.#remainder(this.#permutes ? rest.sort() : rest, result)];
    });
  }

  #remainder(sets: readonly number[], result: number): Remainder {
    const key = `${sets.join()}>${result}`;
    const known = this.#remainders.get(key);
    if (known) return known;
    this.#spend(REMAINDER_STEPS);
    const isCertain = sets.every((set) => set === ANY);
    const remainder = { id: this.#remainders.size, sets, result, isCertain };
    this.#remainders.set(key, remainder);
    return remainder;
  }

  #idOf(states: readonly number[]): number {
    const key = String.fromCharCode(...states);
    if (!this.#setIds.has(key)) this.#setIds.set(key, this.#sets.push(states) - 1);
    return this.#setIds.get(key)!;
  }

  #spend(steps: number): void {
    if ((this.#steps += steps) <= MAX_STEPS) return;
    const reason = `the table is too intricate: its tree takes more than ${MAX_STEPS} steps to build`;
    throw this.#section.error(reason, "LIMIT_EXCEEDED");
  }
}

/** A list with the same effect, in a form that others with that effect are likely to share. */
function tidied(list: readonly Remainder[]): Remainder[] {
  const end = list.findIndex(({ isCertain }) => isCertain);
  const last = list[end]!;
  const earlier = [...new Set(list.slice(0, end))];
  while (earlier.at(-1)?.result === last.result) earlier.pop();
  return [...earlier, last];
}
