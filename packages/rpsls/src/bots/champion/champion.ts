import { equilibriumOf } from "../../equilibrium.ts";
import { payoffOf, type Rulebook } from "../../rulebook.ts";
import type { Strategy } from "../strategy.ts";

/** Throws what has paid best after the last round's pair, or the equilibrium while losing. */
export function champion(book: Rulebook): Strategy {
  const gains = new Map<number, number[]>();
  let context = -1;
  let lead = 0;
  return {
    mix() {
      const row = gains.get(context);
      if (!row || lead < -10) return equilibriumOf(book);
      const best = row.indexOf(Math.max(...row));
      return row.map((_, weapon) => Number(weapon === best));
    },
    observe(own, opponent) {
      const row = gains.get(context) ?? book.rules.weapons.map(() => 0);
      gains.set(
        context,
        row.map((gain, weapon) => 0.9 * gain + payoffOf(book, weapon, opponent)),
      );
      context = own * book.size + opponent;
      lead += payoffOf(book, own, opponent);
    },
  };
}
