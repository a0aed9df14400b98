/** Rule strings of each family, for property tests. */
import fc from "fast-check";
import { lettersOf } from "../src/rule/hensel.ts";

const COUNTS = [0, 1, 2, 3, 4, 5, 6, 7, 8];

const counts = (least) => fc.subarray(COUNTS.slice(least)).map((chosen) => chosen.join(""));

const lettered = (least) =>
  fc
    .tuple(...COUNTS.slice(least).map((count) => fc.subarray(lettersOf(count))))
    .map((all) =>
      all.map((letters, at) => (letters.length ? least + at + letters.join("") : "")).join(""),
    );

const twoStates = (birth, survival) => fc.tuple(birth, survival).map(([b, s]) => `B${b}/S${s}`);

export const ruleFamilies = {
  "Conway's": fc.constant("B3/S23"),
  "Life-like": twoStates(counts(1), counts(0)),
  B0: twoStates(
    counts(1).map((birth) => `0${birth}`),
    counts(0),
  ),
  isotropic: twoStates(lettered(0), lettered(0)),
  Generations: fc
    .tuple(counts(0), counts(1), fc.integer({ min: 3, max: 10 }))
    .map((parts) => parts.join("/")),
};
