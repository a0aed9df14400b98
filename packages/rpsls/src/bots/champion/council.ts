/* eslint-disable @typescript-eslint/no-non-null-assertion -- hot loops over arrays of fixed size */
import { payoffOf } from "../../rulebook.ts";
import { softmax } from "./forecast.ts";
import { NONE, RELATIONS } from "./past.ts";
import { MAX_WEAPONS_FOR_FULL_SEARCH, type Replies } from "./replies.ts";

const KEEP = 0.99;
const TRUST = 0.15;
/** In log odds: the first forecast's lasting head start, its extra one early on, and a doubt's cost. */
const SENIORITY = 2;
const OPENING_SENIORITY = 6;
const OPENING_ROUNDS = 10;
const DOUBT = -1;

interface Member {
  readonly spread: Float64Array;
  /** For a doubter: the forecast that it second-guesses, and the relation to it that it expects. */
  readonly doubts?: { readonly spread: Float64Array; readonly expects: number };
  reply: number;
  score: number;
}

/** Blends forecasts by what answering each would have won, in case the opponent sees one coming. */
export class Council {
  readonly #replies: Replies;
  readonly #members: Member[];
  readonly #odds: Float64Array;
  readonly #votes: Float64Array;
  readonly #verdict: Float64Array;
  #rounds = 0;

  /** The forecasts are arrays that their owners keep up to date. The first is trusted at the start. */
  constructor(replies: Replies, forecasts: readonly Float64Array[], secondGuesses: boolean) {
    const { size } = replies.book;
    const doubted = secondGuesses && size <= MAX_WEAPONS_FOR_FULL_SEARCH ? forecasts : [];
    this.#replies = replies;
    this.#members = [
      ...forecasts.map((spread) => ({ spread })),
      ...doubted.flatMap((spread) =>
        [0, 2].map((expects) => ({ spread: new Float64Array(size), doubts: { spread, expects } })),
      ),
    ].map((member) => ({ ...member, reply: NONE, score: 0 }));
    this.#odds = new Float64Array(this.#members.length);
    this.#votes = new Float64Array(size * RELATIONS);
    this.#verdict = new Float64Array(size);
  }

  /** The chance of each weapon being thrown. */
  confer(): Float64Array {
    const verdict = this.#verdict.fill(0);
    this.#members.forEach((member, index) => {
      const { spread, doubts } = member;
      if (doubts) {
        const votes = this.#votes.fill(0);
        for (let anchor = 0; anchor < spread.length; anchor++)
          votes[anchor * RELATIONS + doubts.expects] = doubts.spread[anchor]!;
        this.#replies.shareOut(votes, spread);
      }
      member.reply = this.#replies.best(spread);
      this.#odds[index] = TRUST * member.score + (doubts ? DOUBT : 0);
    });
    this.#odds[0]! += SENIORITY + OPENING_SENIORITY * Math.exp(-this.#rounds / OPENING_ROUNDS);
    const shares = softmax(this.#odds);
    this.#members.forEach(({ spread }, index) => {
      for (let weapon = 0; weapon < verdict.length; weapon++)
        verdict[weapon]! += shares[index]! * spread[weapon]!;
    });
    return verdict;
  }

  learn(thrown: number): void {
    this.#rounds++;
    for (const member of this.#members) {
      const payoff = member.reply === NONE ? 0 : payoffOf(this.#replies.book, member.reply, thrown);
      member.score = KEEP * member.score + payoff;
    }
  }
}
