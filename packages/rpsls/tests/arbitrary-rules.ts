import fc from "fast-check";
import { defineRules, seededRandom } from "../src/index.ts";

/** A rule set with every pair decided by a coin, which falls for the first with chance `bias`. */
export function tossedRules(size, seed, bias = 0.5) {
  const random = seededRandom(seed);
  const weapons = Array.from({ length: size }, (_, place) => `w${place}`);
  const beats = weapons.flatMap((a, place) =>
    weapons.slice(place + 1).map((b) => (random() < bias ? [a, "beats", b] : [b, "beats", a])),
  );
  return defineRules({ weapons, beats });
}

export const anyRules = (most = 12) =>
  fc
    .tuple(fc.integer({ min: 2, max: most }), fc.nat(), fc.constantFrom(0.5, 0.5, 0.8, 1))
    .map((values) => tossedRules(...values));
