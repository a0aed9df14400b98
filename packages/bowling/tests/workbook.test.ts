import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readFileSync } from "node:fs";
import { afterEach, expect, test, vi } from "vitest";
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
  expect(games).toContainEqual({ bowler: "Di", gameNumber: 1, score: 150 });
  expect(problems).toContainEqual({ line: 2, message: expect.stringMatching(/"G2": "#REF!"/) });
});

/** The fixture with a text replaced in some of its parts, and perhaps more parts. */
function edited(edits, more = {}) {
  const parts = unzipSync(fixture);
  for (const [name, [from, to]] of Object.entries(edits)) {
    expect(strFromU8(parts[name])).toContain(from);
    parts[name] = strToU8(strFromU8(parts[name]).replace(from, to));
  }
  return zipSync({ ...parts, ...more });
}

const withTab = (attributes, kind, part) =>
  edited(
    {
      "xl/workbook.xml": ["<sheets>", `<sheets><sheet ${attributes} sheetId="9" r:id="rId9"/>`],
      "xl/_rels/workbook.xml.rels": [
        "</Relationships>",
        `<Relationship Id="rId9" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/${kind}" Target="${kind}s/sheet9.xml"/></Relationships>`,
      ],
    },
    { [`xl/${kind}s/sheet9.xml`]: part },
  );
const datesIn = async (bytes) => readSheet(await readWorkbook(bytes)).games.map(({ date }) => date);

afterEach(() => vi.unstubAllEnvs());

test("reads the other tabs of a workbook with a chart tab", async () => {
  const bytes = withTab('name="Chart"', "chartsheet", strToU8("<chartsheet/>"));
  const { games, notes } = readSheet(await readWorkbook(bytes));
  expect(games.map(({ score }) => score)).toEqual([167, 150, 160]);
  expect(notes).toContainEqual({
    line: 1,
    message: 'Sheet "Chart": Passed over, as it has no game',
  });
});

test.each(["hidden", "veryHidden"])("passes over a %s copy of a tab", async (state) => {
  const copy = unzipSync(fixture)["xl/worksheets/sheet3.xml"];
  const { sheets } = await readWorkbook(withTab(`name="Copy" state="${state}"`, "worksheet", copy));
  const { games, notes } = readSheet({ sheets });
  expect(games.map(({ score }) => score)).toEqual([167, 150, 160]);
  expect(notes).toContainEqual({ line: 1, message: 'Sheet "Copy": Passed over, as it is hidden' });
  expect(readSheet({ sheets: [sheets[0]] }).games).toHaveLength(2);
});

test("counts days from 1904 where the workbook does", async () => {
  const bytes = edited({ "xl/workbook.xml": ["<workbookPr />", '<workbookPr date1904="true"/>'] });
  expect(await datesIn(bytes)).toEqual(["2028-09-04", "2028-09-11", "2028-09-11"]);
});

test.each(["Asia/Tokyo", "America/Los_Angeles"])(
  "gives the day of a date cell in %s",
  async (zone) => {
    vi.stubEnv("TZ", zone);
    expect(new Date(2024, 8, 3).getTimezoneOffset()).not.toBe(0);
    for (const iso of ["2024-09-03", "2024-09-03T00:00:00", "2024-09-03T23:30:00.000Z"]) {
      const bytes = edited({ "xl/worksheets/sheet2.xml": ['t="n"><v>45538', `t="d"><v>${iso}`] });
      expect(await datesIn(bytes)).toEqual(["2024-09-03", "2024-09-10", "2024-09-10"]);
    }
  },
);

test("refuses a few cells that lie a billion apart", async () => {
  const far =
    '<worksheet><sheetData><row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData></worksheet>';
  await expect(readWorkbook(withSheet(far))).rejects.toMatchObject(
    refusal("LIMIT_EXCEEDED", /cells/),
  );
});

test("refuses a file that inflates past the size it declares", async () => {
  const bomb = Buffer.from(withSheet(new Uint8Array(0x123456)));
  const size = Buffer.from([0x56, 0x34, 0x12, 0]);
  for (let at; (at = bomb.indexOf(size)) >= 0;) bomb.writeUInt32LE(100, at);
  await expect(readWorkbook(bomb)).rejects.toMatchObject({
    ...refusal("INVALID_SHEET", /cannot be read/),
    cause: { message: expect.stringMatching(/size exceeds/) },
  });
});

test("refuses XML that would tie up the parser", async () => {
  await expect(readWorkbook(withSheet("<c ".repeat(100_000)))).rejects.toMatchObject({
    ...refusal("INVALID_SHEET", /cannot be read/),
    cause: { message: expect.stringMatching(/Unterminated/) },
  });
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
