import fc from "fast-check";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as racer from "../src/index.ts";
import { expectRefusal } from "./races.ts";
import { playersOf, runHeat, runHeats } from "./workshops.ts";

const { createWorkshop, debriefWorkshop, deserializeWorkshop, serializeWorkshop } = racer;
const namesOf = ({ racers }) => racers.map(({ name }) => name);
const total = (figures) => figures.reduce((sum, figure) => sum + figure, 0);

const anyWorkshop = fc
  .record({
    count: fc.integer({ min: 2, max: 9 }),
    size: fc.integer({ min: 2, max: 4 }),
    seed: fc.nat(),
  })
  .map(({ count, size, seed }) => {
    const random = racer.seededRandom(seed);
    const workshop = createWorkshop({ players: playersOf(count), heatSize: Math.min(size, count) });
    return runHeats(workshop, () => (random() < 0.3 ? "SUPER" : "NORMAL"), random);
  });

test("in every draw of up to 48, all race equally often, and a full one gives each every seat", () => {
  for (let count = 2; count <= 48; count++) {
    for (let heatSize = 2; heatSize <= Math.min(8, count); heatSize++) {
      for (let rounds = 1; rounds <= heatSize; rounds++) {
        const players = playersOf(count);
        const heats = createWorkshop({ players, heatSize, rounds }).heats.map(namesOf);
        const seats = players.map((name) =>
          heats.map((it) => it.indexOf(name)).filter((it) => it >= 0),
        );
        const kinds = new Set(
          seats.map((own) => (rounds === heatSize ? own.sort().join() : own.length)),
        );
        const every = [...Array(heatSize).keys()].join();
        expect([...kinds]).toEqual([rounds === heatSize ? every : rounds]);
        expect(Math.max(...heats.map(({ length }) => length))).toBeLessThanOrEqual(
          Math.max(3, heatSize),
        );
      }
    }
  }
});

test.each([12, 13, 46, 48])("each of %i who go NORMAL can expect exactly one win", (count) => {
  const { players, heats } = createWorkshop({ players: playersOf(count) });
  const chances = heats.map((heat) => racer.odds(heat, Array(4).fill("normal")).wins);
  for (const name of players) {
    const own = heats.map((heat, at) => chances[at][namesOf(heat).indexOf(name)] ?? 0);
    expect(total(own)).toBeCloseTo(1, 12);
  }
});

test("of 48, nobody meets a rival twice", () => {
  const pairs = createWorkshop({ players: playersOf(48) })
    .heats.map(namesOf)
    .flatMap((names) => names.flatMap((a) => names.filter((b) => a < b).map((b) => `${a} ${b}`)));
  expect(new Set(pairs).size).toBe(pairs.length);
});

test("the debrief accounts for every win, and agrees with each heat's own", () => {
  fc.assert(
    fc.property(anyWorkshop, (workshop) => {
      const { players, firstSuper, approximate } = debriefWorkshop(workshop);
      const turns = workshop.heats.flatMap((heat) => racer.debrief(heat).turns);
      for (const { name, wins, par, choices, rivals, luck, supers } of players) {
        const own = turns.filter((turn) => turn.racer === name);
        expect(par + choices + rivals + luck).toBeCloseTo(wins, 9);
        expect(par).toBeCloseTo(players[0].par, 9);
        expect(choices).toBeCloseTo(-total(own.map(({ cost }) => cost)), 9);
        expect(supers).toBe(own.filter(({ speed }) => speed === "SUPER").length);
      }
      for (const figure of ["races", "wins", "crashes"]) {
        const byUse = Object.values(firstSuper).map((use) => use[figure]);
        expect(total(byUse)).toBe(total(players.map((player) => player[figure])));
      }
      expect(approximate).toBe(false);
    }),
    { numRuns: 15 },
  );
});

test("a first SUPER is early or timely by the odds, whatever the roll", () => {
  let workshop = createWorkshop({ players: playersOf(4), heatSize: 2 });
  workshop = runHeat(workshop, 0, "S6 N2 S6");
  workshop = runHeat(workshop, 1, "N2 N2 N2 N2 N2 N2 N1 N2 S6");
  expect(debriefWorkshop(workshop).firstSuper).toEqual({
    never: { races: 2, wins: 0, crashes: 0 },
    timely: { races: 1, wins: 1, crashes: 0 },
    early: { races: 1, wins: 1, crashes: 0 },
  });
});

test("heats too large to solve are labelled, and still add up", () => {
  const workshop = createWorkshop({ players: playersOf(8), heatSize: 8 });
  const { players, approximate } = debriefWorkshop(runHeat(workshop, 0, `S6 ${"N1 ".repeat(7)}S6`));
  const [{ par, choices, rivals, luck }] = players;
  expect(approximate).toBe(true);
  expect(par + choices + rivals + luck).toBeCloseTo(1, 9);
});

test("any workshop survives a save", () => {
  fc.assert(
    fc.property(anyWorkshop, (heats) => {
      for (const workshop of [heats, racer.startFinal(heats)]) {
        expect(deserializeWorkshop(serializeWorkshop(workshop))).toEqual(workshop);
      }
    }),
    { numRuns: 25 },
  );
});

const fixture = readFileSync(new URL("fixtures/workshop-save-v1.json", import.meta.url), "utf8");

test("a version 1 save opens with the same draw, and is written the same", () => {
  const workshop = deserializeWorkshop(fixture);
  expect(
    workshop.heats.map((heat) =>
      namesOf(heat)
        .map(([letter]) => letter)
        .join(""),
    ),
  ).toEqual(["ABCD", "EZAB", "CDEZ", "BCDE", "ZABC", "DEZA"]);
  expect(namesOf(workshop.final)).toEqual(["Alice", "Zoë", "Bob", "Carol"]);
  expect(JSON.parse(serializeWorkshop(workshop))).toEqual(JSON.parse(fixture));
});

test.each([
  [[{ heat: 9, turns: [] }], "9 is not"],
  [[{ heat: "length", turns: [] }], '"length" is not'],
  [[null], "undefined is not"],
  [[{ heat: 1, turns: [{ speed: "SUPER", roll: 7 }] }], 'In heat 2: Turn 1, "Eve"'],
  [[{ heat: "final", turns: [] }], "at least one heat"],
])("a save with the actions %j is refused", (actions, reason) => {
  const text = JSON.stringify({ ...JSON.parse(fixture), actions });
  expectRefusal(() => deserializeWorkshop(text), "INVALID_SAVE", reason);
});

test("wrong calls are refused with their cause", () => {
  const players = playersOf(6);
  const workshop = createWorkshop({ players });
  const [first, second] = workshop.heats;
  const longer = racer.createRace({ players: namesOf(first), finishLine: 11 });
  for (const [call, code, reason] of [
    [() => createWorkshop(), "INVALID_ARGUMENT", "list of names"],
    [
      () => createWorkshop({ players: [{ name: "A", position: 3 }, "B"] }),
      "INVALID_ARGUMENT",
      "list of names",
    ],
    [() => createWorkshop({ players: ["A", "B", "A"] }), "INVALID_NAME", "Racer 3"],
    [() => createWorkshop({ players: ["A"] }), "INVALID_ARGUMENT", "from 2 to 1000"],
    [() => createWorkshop({ players, heatSize: 7 }), "LIMIT_EXCEEDED", "the limit is 6"],
    [() => createWorkshop({ players, rounds: 1.5 }), "INVALID_ARGUMENT", "from 1 to 4"],
    [() => createWorkshop({ players, size: 3 }), "INVALID_ARGUMENT", "Unknown option"],
    [() => racer.recordRace(workshop, 0, second), "INVALID_ARGUMENT", 'Heat 1 is a race of "P1"'],
    [() => racer.recordRace(workshop, 0, longer), "INVALID_ARGUMENT", "the workshop's rules"],
    [() => racer.recordRace(workshop, "0", first), "INVALID_ARGUMENT", "from 0 to 5"],
    [() => racer.recordRace(workshop, "final", first), "INVALID_ARGUMENT", "call startFinal"],
    [() => racer.startFinal(deserializeWorkshop(fixture)), "INVALID_ARGUMENT", "already started"],
    [() => racer.tally(first), "INVALID_ARGUMENT", "Expected a workshop"],
    [() => serializeWorkshop({ ...workshop, heats: [7] }), "INVALID_ARGUMENT", "Expected a race"],
    [() => debriefWorkshop(null), "INVALID_ARGUMENT", "Expected a workshop"],
  ]) {
    expectRefusal(call, code, reason);
  }
});
