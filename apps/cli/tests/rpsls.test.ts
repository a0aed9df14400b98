import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parlour, scratchFolder } from "./run.ts";

const rpsls = (line, options = {}) => parlour(["rpsls", ...line.split(" ")], options);

function folderWith(files) {
  const cwd = scratchFolder();
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(cwd, name), contents);
  return cwd;
}

const RULES = JSON.stringify({
  weapons: ["épée", "shield"],
  beats: [["shield", "blunts", "épée"]],
});

describe("one round", () => {
  test.each([
    ["🖖 ROCK --json", '{"winner":"Player 1","reason":"spock vaporizes rock"}\n'],
    ["paper scissors", "Player 2 wins: scissors cuts paper\n"],
    [
      "rock rock scissors",
      "Player 3 is out: rock crushes scissors\nStill in: Player 1, Player 2\n",
    ],
  ])("%s", (line, stdout) => {
    expect(rpsls(line)).toEqual({ status: 0, stdout, stderr: "" });
  });

  test.each([
    ["rock spock --rules classic", 1, "use rock, paper, scissors\n"],
    ["rock rock --rules chess", 1, 'There are no rules "chess"'],
    ["rock", 2, "two throws or more"],
    ["rock paper --best-of 3", 2, "is for a match"],
    ["--best-of 3 --endless", 2, "cannot be used with"],
    ["--bot hard", 1, "use easy, random, champion"],
  ])("%s is refused", (line, status, text) => {
    expect(rpsls(line)).toEqual({ status, stdout: "", stderr: expect.stringContaining(text) });
  });

  test("rules are read as Windows saves them, and a broken file is named", () => {
    const cwd = folderWith({
      "wide.json": Buffer.from(`\ufeff${RULES}\r\n`, "utf16le"),
      "western.json": Buffer.from(RULES, "latin1"),
      "cut.json": RULES.slice(0, -1),
    });
    for (const file of ["wide.json", "western.json"]) {
      expect(rpsls(`ÉPÉE shield --rules ${file}`, { cwd }).stdout).toBe(
        "Player 2 wins: shield blunts épée\n",
      );
    }
    expect(rpsls("a b --rules cut.json", { cwd })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("cut.json is not JSON"),
    });
  });
});

describe("a match", () => {
  test("takes names, beginnings and numbers, asks again after a mistake, and ends", () => {
    const cwd = folderWith({ "rules.json": RULES });
    const input = "sword\nsh\n\n2\nÉpée\nshield\n";
    const { status, stdout, stderr } = rpsls("--rules rules.json --bot random --first-to 1", {
      cwd,
      input,
    });
    expect(status).toBe(0);
    expect(stderr).toBe('"sword" is not a weapon: use épée, shield\nWhich one: épée or shield?\n');
    expect(stdout.match(/Draw: same choice/g)).toHaveLength(2);
    expect(stdout).toMatch(/You lose: shield blunts épée\. 0–1\nrandom wins the match 1–0\.\n$/);
  });

  test("is lost by resigning, while r is still rock", () => {
    const { status, stdout } = rpsls("--bot easy", { input: "r\nResign\nrock\n" });
    expect(status).toBe(0);
    expect(stdout).toContain("rock against");
    expect(stdout).toMatch(/Round 2: Resign\nYou resign at [01]–[01]: easy wins the match\.\n$/);
  });

  test("repeats with a seed, and tells of habits when the input ends", () => {
    const run = () => rpsls("--endless --seed 7", { input: "rock\n".repeat(12) }).stdout;
    const stdout = run();
    expect(stdout).toMatch(
      /Stopped at [0-2]–(9|1\d)\.\nA habit: in any round, you throw rock \(12 times of 12\)/,
    );
    expect(run()).toBe(stdout);
  });
});

describe("a tournament", () => {
  const always = (weapon) => `() => ({ choose: () => "${weapon}", observe() {} })`;

  test("plays modules of both kinds, and prints margins", () => {
    const cwd = folderWith({
      "a.mjs": `export default ${always("rock")}`,
      "b.cjs": `module.exports = ${always("spock")}`,
    });
    expect(
      rpsls("tournament ./a.mjs b.cjs --rounds 20", { cwd }).stdout.split("\n").slice(0, 3),
    ).toEqual([
      "Bot        Average      v b.cjs      v a.mjs",
      "b.cjs  +20.0 ± 0.0            ·  +20.0 ± 0.0",
      "a.mjs  -20.0 ± 0.0  -20.0 ± 0.0            ·",
    ]);
  });

  test("sets one module against all three bots", () => {
    const cwd = folderWith({ "a.mjs": `export default ${always("rock")}` });
    const { table } = JSON.parse(
      rpsls("tournament a.mjs --rounds 100 --matches 3 --seed 1 --json", { cwd }).stdout,
    );
    expect(table).toHaveLength(4);
    expect(table[0].name).toBe("champion");
    expect(table[0].against[0].score).toBeGreaterThan(90);
  });

  test.each([
    [
      `export default ${always("well")}`,
      'Bot "a.mjs" failed to choose in round 1 against "easy": "well" is not a weapon',
    ],
    ["export const bot = 1", "a.mjs must have as its default export"],
    ["export default (", "Cannot load a.mjs: SyntaxError"],
  ])("names the module %s", (source, text) => {
    const { status, stderr } = rpsls("tournament a.mjs easy", {
      cwd: folderWith({ "a.mjs": source }),
    });
    expect(status).toBe(1);
    expect(stderr).toContain(text);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});
