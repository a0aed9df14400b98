// The exact solver for races with optimal play: backward induction over every joint state.
//
// A cell is a joint state and a seat to roll, and holds each racer's chance of winning. Both the
// cell's address and its chances are written from the roller's point of view: the roller's state is
// the top digit and its chance comes first. So the outcomes of one roll lie side by side in memory,
// and where the seats are alike, rotations of a joint state share a cell and are solved once.
/* eslint-disable @typescript-eslint/no-non-null-assertion -- every index is in range by construction */
import { prefersSuper } from "../strategy.ts";
import { FACES, speeds, type Speed } from "../turn.ts";
import { mayStay, type Lane, type Step } from "./lane.ts";

/** A ring is left with a chance of at least a half each lap, so this is far past full precision. */
const MAX_LAPS = 200;
/** A chance that a lap moves by less than this share has settled. */
const SETTLED = 1e-15;

/** The shape of a table: a lane for each seat, repeating every `period` seats. */
export interface Layout {
  readonly lanes: readonly Lane[];
  readonly period: number;
}

/** How many chances a layout's table holds. */
export function sizeOf({ lanes, period }: Layout): number {
  return lanes.reduce((size, lane) => size * lane.steps.length, period * lanes.length);
}

export class Table {
  readonly #lanes: readonly Lane[];
  readonly #period: number;
  readonly #jointStates: number;
  readonly #chances: Float64Array;
  /** For each cell, 1 + the index of the speed taken; 0 until it is solved. */
  readonly #choices: Uint8Array;
  /** The joint state in hand, and its cell for each seat to roll. */
  readonly #states: Int32Array;
  readonly #cells: Int32Array;
  readonly #sums: Float64Array;

  constructor(layout: Layout) {
    const seats = layout.lanes.length;
    const size = sizeOf(layout);
    this.#lanes = layout.lanes;
    this.#period = layout.period;
    this.#jointStates = size / seats / layout.period;
    this.#chances = new Float64Array(size);
    this.#choices = new Uint8Array(size / seats);
    this.#states = new Int32Array(seats);
    this.#cells = new Int32Array(seats);
    this.#sums = new Float64Array(seats);
    this.#solve();
  }

  /** Each seat's chance of winning, and the speed that `roller` takes. */
  read(states: readonly number[], roller: number): { wins: number[]; speed: Speed } {
    const seats = states.length;
    this.#states.set(states);
    this.#locate(states.reduce((joint, state, seat) => joint * this.#width(seat) + state, 0));
    const cell = this.#cells[roller]!;
    return {
      wins: states.map(
        (_, seat) => this.#chances[cell * seats + ((seat - roller + seats) % seats)]!,
      ),
      speed: speeds[this.#choices[cell]! - 1]!,
    };
  }

  #width(seat: number): number {
    return this.#lanes[seat]!.steps.length;
  }

  /** No step leads to a higher state, so counting upwards meets every outcome before its cause. */
  #solve(): void {
    const states = this.#states;
    for (let joint = 0; joint < this.#jointStates; joint++) {
      if (this.#choices[joint] === 0) {
        this.#locate(joint);
        this.#solveRing();
      }
      for (let seat = states.length - 1; seat >= 0; seat--) {
        if (++states[seat]! < this.#width(seat)) break;
        states[seat] = 0;
      }
    }
  }

  #locate(joint: number): void {
    const jointStates = this.#jointStates;
    for (let seat = 0, rotated = joint; seat < this.#states.length; seat++) {
      this.#cells[seat] = (seat % this.#period) * jointStates + rotated;
      const state = this.#states[seat]!;
      rotated = rotated * this.#width(seat) - state * jointStates + state;
    }
  }

  /**
   * Solves the joint state in hand for every seat to roll. A roll that changes nothing passes the
   * same state to the next seat, so these cells form a ring. One racer who is sure to change
   * something cuts it; with none, laps are repeated until the chances stop changing.
   */
  #solveRing(): void {
    const seats = this.#states.length;
    let cut = seats - 1;
    while (cut >= 0 && mayStay(this.#lanes[cut]!, this.#states[cut]!)) cut--;
    if (cut >= 0) {
      this.#update(cut);
      this.#updateBefore(cut);
      return;
    }
    for (let lap = 0; lap < MAX_LAPS; lap++) {
      let changed = false;
      for (let seat = seats - 1; seat >= 0; seat--) changed = this.#update(seat) || changed;
      if (!changed) return;
    }
    this.#breakStandOff();
  }

  /**
   * In a few rings the best replies chase each other for ever, as in matching pennies. The racer
   * who gives up least by it then goes SUPER, and the others reply to that.
   */
  #breakStandOff(): void {
    const regretOf = (seat: number): number => {
      const [normal, sprint] = this.#stepsOf(seat);
      if (!sprint) return Infinity;
      this.#update(seat, sprint);
      this.#updateBefore(seat);
      const row = this.#rowAfter(seat);
      return this.#ownChance(normal!, row) - this.#ownChance(sprint, row);
    };
    const regrets = this.#lanes.map((_, seat) => regretOf(seat));
    regretOf(regrets.indexOf(Math.min(...regrets)));
  }

  #updateBefore(cut: number): void {
    for (let seat = cut - 1; seat >= 0; seat--) this.#update(seat);
    for (let seat = this.#states.length - 1; seat > cut; seat--) this.#update(seat);
  }

  #stepsOf(seat: number): readonly Step[] {
    return this.#lanes[seat]!.steps[this.#states[seat]!]!;
  }

  /** Where the cells that follow this seat's roll begin. For the next roller it is the last seat. */
  #rowAfter(seat: number): number {
    const seats = this.#states.length;
    return (this.#cells[seat + 1 === seats ? 0 : seat + 1]! - this.#states[seat]!) * seats;
  }

  #bestStep(seat: number, row: number): Step {
    const steps = this.#stepsOf(seat);
    const sprints =
      steps.length > 1 &&
      prefersSuper(this.#ownChance(steps[0]!, row), this.#ownChance(steps[1]!, row));
    return steps[sprints ? 1 : 0]!;
  }

  /** Works out one cell from those that follow it. Returns whether it changed. */
  #update(seat: number, forced?: Step): boolean {
    const chances = this.#chances;
    const sums = this.#sums;
    const seats = sums.length;
    const row = this.#rowAfter(seat);
    const step = forced ?? this.#bestStep(seat, row);
    const { targets, faces } = step;

    sums[0] = this.#ownChance(step, row);
    for (let other = 1; other < seats; other++) {
      let sum = 0;
      for (let index = 0; index < targets.length; index++) {
        sum += faces[index]! * chances[row + targets[index]! * seats + other - 1]!;
      }
      sums[other] = sum / FACES;
    }

    const cell = this.#cells[seat]!;
    this.#choices[cell] = step.speed === "NORMAL" ? 1 : 2;
    let changed = false;
    for (let index = 0; index < seats; index++) {
      changed ||= Math.abs(chances[cell * seats + index]! - sums[index]!) > sums[index]! * SETTLED;
      chances[cell * seats + index] = sums[index]!;
    }
    return changed;
  }

  #ownChance({ wins, targets, faces }: Step, row: number): number {
    const seats = this.#sums.length;
    let sum = wins;
    for (let index = 0; index < targets.length; index++) {
      sum += faces[index]! * this.#chances[row + targets[index]! * seats + seats - 1]!;
    }
    return sum / FACES;
  }
}
