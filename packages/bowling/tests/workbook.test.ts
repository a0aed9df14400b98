import fc from "fast-check";
import { strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BowlingError } from "../src/index.ts";
import { readSheet } from "../src/sheet.ts";
import { readWorkbook } from "../src/xlsx.ts";

const fixture = readFileSync(new URL("fixtures/season.xlsx", import.meta.url));

function withSheet(xml) {
  const parts = {
    ...unzipSync(fixture),
    "xl/worksheets/sheet2.xml": typeof xml === "string" ? strToU8(xml) : xml,
  };
  return zipSync(parts, { level: 1 });
}

const refusal = (code, message) => ({
  name: "BowlingError",
  code,
  message: expect.stringMatching(message),
});

test("reads every sheet that has games, and names the sheet of a problem", async () => {
  const { games, problems, notes } = readSheet(await readWorkbook(fixture));
  expect(games.map(({ bowler, date, score }) => [bowler, date, score])).toEqual([
    ["José", "2024-09-03", 167],
    ["Bob", "2024-09-10", 150],
    ["Bob", "2024-09-10", 160],
  ]);
  expect(problems).toEqual([
    { line: 3, message: expect.stringMatching(/^Sheet "Frames": Frame 3: .* into a date/) },
  ]);
  expect(notes).toEqual([{ line: 1, message: 'Sheet "Notes": Passed over, as it has no game' }]);
});

test("names a cell whose formula failed", async () => {
  const text = (at, value) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const xml = `<worksheet><sheetData>
    <row r="1">${text("A1", "Name")}${text("B1", "G1")}${text("C1", "G2")}</row>
    <row r="2">${text("A2", "Di")}<c r="B2"><v>150</v></c><c r="C2" t="e"><f>#REF!</f><v>#REF!</v></c></row>
  </sheetData></worksheet>`;
  const { games, problems } = readSheet(await readWorkbook(withSheet(xml)));
  expect(games).toContainEqual({ bowler: "Di", score: 150 });
  expect(problems).toContainEqual({ line: 2, message: expect.stringMatching(/"G2": "#REF!"/) });
});

test("refuses a file that inflates past the limit, whatever size it declares", async () => {
  const bomb = Buffer.from(withSheet(new Uint8Array(129 * 2 ** 20)));
  const size = Buffer.from([0, 0, 0x10, 0x08]);
  for (let at; (at = bomb.indexOf(size)) >= 0;) bomb.writeUInt32LE(100, at);
  await expect(readWorkbook(bomb)).rejects.toMatchObject(refusal("LIMIT_EXCEEDED", /inflated/));
});

test("refuses a few cells that lie a billion apart", async () => {
  const far =
    '<worksheet><sheetData><row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData></worksheet>';
  await expect(readWorkbook(withSheet(far))).rejects.toMatchObject(
    refusal("LIMIT_EXCEEDED", /cells/),
  );
});

test("refuses XML that would hide a cell's address or tie up the parser", async () => {
  for (const xml of [
    '<c x=">" r="XFD1000000">',
    '<c r="A1" r="XFD1000000">',
    "<c ".repeat(100_000),
  ]) {
    await expect(readWorkbook(withSheet(xml))).rejects.toMatchObject(
      refusal("INVALID_SHEET", /address|does not close/),
    );
  }
});

test("refuses what is no workbook", async () => {
  for (const bytes of [
    strToU8("Name,Score"),
    zipSync({ "a.xml": strToU8("<a/>") }),
    fixture.subarray(0, 2000),
  ]) {
    await expect(readWorkbook(bytes)).rejects.toMatchObject(
      refusal("INVALID_SHEET", /save it again/),
    );
  }
  await expect(readWorkbook("a.xlsx")).rejects.toMatchObject(refusal("INVALID_ARGUMENT", /bytes/));
});

test("ends in a workbook or the package's error, whatever is damaged", async () => {
  const stored = zipSync(unzipSync(fixture), { level: 0 });
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(stored, fixture),
      fc.nat(),
      fc.nat(255),
      async (whole, at, byte) => {
        const damaged = Uint8Array.from(whole).with(at % whole.length, byte);
        const outcome = await readWorkbook(damaged).catch((error) => error);
        expect(outcome instanceof BowlingError || Array.isArray(readSheet(outcome).games)).toBe(
          true,
        );
      },
    ),
  );
});
