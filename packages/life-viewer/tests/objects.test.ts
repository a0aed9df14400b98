import { analyze, parsePattern } from "@parlour/life";
import { expect, it } from "vitest";
import { OBJECTS } from "../src/controls/objects.ts";

const FATES = {
  "Gosper glider gun": { growth: { period: 30, cells: 5 } },
  "R-pentomino": { generation: 1103 },
  Acorn: { generation: 5206 },
};

it.each(Object.entries(OBJECTS))("the stamp %s is what it says", (name, rle) => {
  const named = { name: expect.stringContaining(name.toLowerCase()) };
  expect(analyze(parsePattern(rle))).toMatchObject(FATES[name] ?? named);
});
