import { payoffOf, type Rulebook } from "../rulebook.ts";
import type { Strategy } from "./strategy.ts";

const WHIM = 0.2;

/**
 * Opens with the first weapon, keeps a weapon that won, copies one that beat it, and moves down the
 * list after a draw. One time in five it throws anything.
 */
export function easy(book: Rulebook): Strategy {
  let habit = 0;
  return {
    mix: () =>
      book.rules.weapons.map((_, weapon) => WHIM / book.size + (weapon === habit ? 1 - WHIM : 0)),
    observe(own, opponent) {
      if (own === opponent) habit = (own + 1) % book.size;
      else habit = payoffOf(book, own, opponent) > 0 ? own : opponent;
    },
  };
}
