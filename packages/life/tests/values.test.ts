import fc from "fast-check";
import { expect, test } from "vitest";
import { createPattern, getCell } from "../src/index.ts";

test("createPattern keeps the last state given for each place, however far out", () => {
  const place = fc.oneof(fc.bigInt(-3n, 3n), fc.bigInt(-(2n ** 70n), 2n ** 70n));
  fc.assert(
    fc.property(fc.array(fc.tuple(place, place, fc.nat(4))), (cells) => {
      const pattern = createPattern(cells, { rule: "/2/5" });
      const last = [...new Map(cells.map((cell) => [`${cell[0]},${cell[1]}`, cell])).values()];
      expect(last.map(([x, y]) => [x, y, getCell(pattern, x, y)])).toEqual(last);
      expect(pattern.population).toBe(BigInt(last.filter((cell) => cell[2] > 0).length));
    }),
  );
});
