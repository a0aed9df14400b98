import { expect, test } from "vitest";
import { readNames } from "../src/games/racer/workshop/names.ts";

test.each([
  ["Ada\r\n\r\n  Ben \rCy\n", ["Ada", "Ben", "Cy"]],
  ["Ada, Ben,Cy,", ["Ada", "Ben", "Cy"]],
  ["Ada,\nBen,\nCy", ["Ada", "Ben", "Cy"]],
  ["Ames, Ada\nBell, Ben", ["Ames, Ada", "Bell, Ben"]],
  ["Ada\tAmes\nBen\u00a0Bell", ["Ada Ames", "Ben Bell"]],
  ["\ufeffAda\tBen", ["Ada", "Ben"]],
  ["1. Ada\n2) Ben\n• Cy\n- 007", ["Ada", "Ben", "Cy", "007"]],
  ['"Ames, Ada" <ada@example.com>; Ben <ben@example.com>', ["Ames, Ada", "Ben"]],
  ['"Lee, Ada" <a@example.com>, "Ox, Ben" <b@example.com>', ["Lee, Ada", "Ox, Ben"]],
  ["Ada, Ben, Cy,\nDi, Ed", ["Ada", "Ben", "Cy", "Di", "Ed"]],
  ["Name\tEmail\nAda Lee\tada@example.com\nBen,b@example.com", ["Ada Lee", "Ben"]],
  ["1\tAda\tLee\n2.Ben\n3 - Cy\n50 Cent", ["Ada Lee", "Ben", "Cy", "50 Cent"]],
  ["a@example.com, b@example.com", ["a@example.com", "b@example.com"]],
  [" \n", []],
])("%j is read as %j", (text, names) => {
  expect(readNames(text)).toEqual(names);
});
