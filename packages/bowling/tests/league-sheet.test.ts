import { describe, expect, test } from "vitest";
import { detectLayout, readLeague, writeLeague } from "../src/sheet.ts";

const read = (columns, ...rows) =>
  readLeague([`Week,Team,Opponent,Bowler,${columns}`, ...rows.map((row) => `1,${row}`)].join("\n"));
const owl = (bowler, games, more = {}) => ({
  week: 1,
  team: "Owls",
  opponent: "Foxes",
  bowler,
  games,
  ...more,
});

describe("readLeague", () => {
  test.each([
    ["Game 1", "a140"],
    ["Game 1", "b140"],
    ["Game 1,Blind", "140,yes"],
    ["Absent?,Score", "Y,140"],
  ])("reads a blind score under %s", (columns, cells) => {
    expect(read(columns, `Owls,Foxes,Ann,${cells}`)).toEqual({
      entries: [owl("Ann", ["absent"], { blindScores: [140] })],
      problems: [],
    });
  });

  test.each([
    ["G1,G2,G3", ["Ann,150,,", "Cy,,170,190"]],
    ["Game,Score", ["Ann,1,150", "Cy,2,170", "Cy,3,190"]],
  ])("reads a substitute under %s", (columns, rows) => {
    expect(read(columns, ...rows.map((row) => `Owls,Foxes,${row}`))).toEqual({
      entries: [
        owl("Ann", [150, null, null], { inLineup: [true, false, false] }),
        owl("Cy", [null, 170, 190], { inLineup: [false, true, true] }),
      ],
      problems: [],
    });
  });

  test("reads the average and the handicap in force", () => {
    const ann = owl("Ann", [150, 160], { average: 120, handicap: 90 });
    expect(read("Average,Handicap,G1,G2", "Owls,Foxes,Ann,120,90,150,160").entries).toEqual([ann]);
    expect(read("Avg,Hdcp,G1,G2,Total", "Owls,Foxes,Ann,120,180,150,160,490").entries).toEqual([
      ann,
    ]);
  });

  test("takes no row's own mean for the average in force", () => {
    const { entries, notes } = read("G1,G2,Average", "Owls,Foxes,Ann,150,161,155.5");
    expect([entries, notes[0].message]).toEqual([
      [owl("Ann", [150, 161])],
      expect.stringMatching(/"Average"/),
    ]);
  });

  test.each(["200,1OO,,", "200,,,", "200,100,301,", "200,100,,high"])(
    "keeps no score of %s",
    (cells) => {
      const { entries, problems } = read(
        "G1,G2,Series,Average",
        "Owls,Foxes,Ann,150,160,,",
        `Owls,Foxes,Cy,${cells}`,
      );
      expect(entries).toEqual([owl("Ann", [150, 160]), owl("Cy", [null, null])]);
      expect(problems.map(({ line }) => line)).toEqual([3]);
    },
  );

  test("takes no row of absences for a header", () => {
    const { entries } = readLeague(
      "Week,Team,Opponent,Bowler,G1,G2\nWeek 1,Owls,Foxes,Ann,absent,absent",
    );
    expect(entries).toEqual([owl("Ann", ["absent", "absent"])]);
  });

  test("takes roles and a layout", () => {
    const text = "Runde,Wir,Sie,Wer,Holz\n1,Owls,Foxes,Ann,150";
    const columns = { Runde: "week", Wir: "team", Sie: "opponent", Wer: "bowler", Holz: "score" };
    expect(readLeague(text, { columns }).entries).toEqual([owl("Ann", [150])]);
    expect(readLeague(text, { layout: detectLayout(text, { columns }) }).entries).toEqual([
      owl("Ann", [150]),
    ]);
  });
});

test("writeLeague writes what reads back whole", () => {
  const entries = [
    owl("=SUM(A1)", [150, "absent", null], {
      enteringAverage: 140,
      blindScores: [null, 130, null],
      inLineup: [true, true, false],
    }),
    owl("Total", [null, null, 0], { inLineup: [false, false, true], average: 150, handicap: 63 }),
    owl("Vacant", ["vacant", "vacant", "vacant"]),
    owl("Vacant", [150, 150], { week: 2, opponent: "Bye", bowledInWeek: 4, average: 150 }),
    { week: 3, team: "Ray, Al & Co", bowler: "Di", games: [null, 100, "absent"] },
  ];
  expect(readLeague(writeLeague(entries))).toMatchObject({ problems: [] });
  expect(readLeague(writeLeague(entries)).entries).toEqual(entries);
  const fivePin = [owl("Ann", [400], { week: "2024-09-03" })];
  expect(readLeague(writeLeague(fivePin)).entries).toEqual(fivePin);
});

test("games go by their headings, in whatever order the columns stand", () => {
  const sheet = "Game 3,Game 1,Game 2,Bowler,Opponent,Team,Week\n170,150,160,Ann,Foxes,Owls,1";
  expect(readLeague(sheet).entries[0].games).toEqual([150, 160, 170]);
});
