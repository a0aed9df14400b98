/** What a consumer imports from each entry. */
const IMPORTS = {
  "@parlour/rpsls": "play",
  "@parlour/racer": "createRace, odds, takeTurn",
  "@parlour/life": "createBoard, createUniverse, parsePattern",
  "@parlour/bowling": "BowlingError, score",
  "@parlour/bowling/sheet": "readSheet",
};

const BODY = `
const board = createBoard({ width: 256, height: 256 });
board.place(parsePattern("bo$3o!"), { x: 255, y: 255 });
board.step(9);
const universe = createUniverse(parsePattern("b2o$2o$bo!"));
universe.step(1103);
let isOneErrorClass = false;
try {
  readSheet(JSON.parse("7"));
} catch (error) {
  isOneErrorClass = error instanceof BowlingError;
}
const results = JSON.stringify({
  reason: play("🖖", "🪨").reason,
  position: takeTurn(createRace(), { speed: "SUPER", roll: 5 }).racers[0]?.position,
  odds: odds(createRace(), ["normal", "normal"]).wins[0]?.toFixed(6),
  populations: [board.population, Number(universe.population)],
  backends: [board.backend, universe.backend],
  score: score("X 7/ 9- X -8 8/ -6 X X X81"),
  sheet: readSheet("Bowler,Score\\nAlice,180\\n").games[0]?.score,
  isOneErrorClass,
});
`;

/** A program that uses every entry of every engine, and leaves JSON in `results`. */
export function consumerProgram({ commonJs = false, locate = (entry) => entry } = {}) {
  const imports = Object.entries(IMPORTS).map(([entry, names]) =>
    commonJs
      ? `const { ${names} } = require("${entry}");`
      : `import { ${names} } from "${locate(entry)}";`,
  );
  return imports.join("\n") + BODY;
}

export function expectedResults(backend = "simd") {
  return {
    reason: "spock vaporizes rock",
    position: 5,
    odds: "0.660503",
    populations: [12, 116],
    backends: [backend, backend],
    score: 167,
    sheet: 180,
    isOneErrorClass: true,
  };
}
