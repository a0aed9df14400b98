/** What a consumer imports from each engine's main entry. */
const IMPORTS = {
  "@parlour/rpsls": "play",
  "@parlour/racer": "createRace, odds, takeTurn",
  "@parlour/life": "createBoard, createUniverse, parsePattern",
  "@parlour/bowling": "BowlingError, score",
};

const BODY = `
const board = createBoard({ width: 256, height: 256 });
board.place(parsePattern("bo$3o!"), { x: 255, y: 255 });
board.step(9);
const universe = createUniverse(parsePattern("b2o$2o$bo!"));
universe.step(1103);
const results = {
  reason: play("🖖", "🪨").reason,
  position: takeTurn(createRace(), { speed: "SUPER", roll: 5 }).racers[0]?.position,
  odds: odds(createRace(), ["normal", "normal"]).wins[0]?.toFixed(6),
  populations: [board.population, Number(universe.population)],
  backends: [board.backend, universe.backend],
  score: score("X 7/ 9- X -8 8/ -6 X X X81"),
};
`;

const SUBPATH_IMPORTS = {
  "@parlour/bowling/sheet": "readSheet",
  "@parlour/bowling/xlsx": "readWorkbook",
  "@parlour/life/parallel": "createParallelBoard",
};

const SUBPATH_BODY = `
let isOneErrorClass = false;
try {
  readSheet(JSON.parse("7"));
} catch (error) {
  isOneErrorClass = error instanceof BowlingError;
}
const wide = createParallelBoard({ width: 2048, height: 1024 });
wide.place(parsePattern("bo$3o!"), { x: 0, y: 0 });
wide.step(64);
Object.assign(results, {
  sheet: readSheet("Bowler,Score\\nAlice,180\\n").games[0]?.score,
  isOneErrorClass,
  readWorkbook: typeof readWorkbook,
  parallel: wide.population,
});
`;

/**
 * A program that uses every engine, and leaves JSON in `report`. With `locate`, it imports the main
 * entries by address, as a page with no bundler does; subpaths may have dependencies, and need one.
 * With `isLazy` it loads those heavy extras apart, as an app for the web would.
 */
export function consumerProgram({ commonJs = false, locate = undefined, isLazy = false } = {}) {
  const imports = Object.entries(locate ? IMPORTS : { ...IMPORTS, ...SUBPATH_IMPORTS }).map(
    ([entry, names]) =>
      commonJs
        ? `const { ${names} } = require("${entry}");`
        : isLazy && entry in SUBPATH_IMPORTS
          ? `const { ${names} } = await import("${entry}");`
          : `import { ${names} } from "${locate?.(entry) ?? entry}";`,
  );
  return `${imports.join("\n")}${BODY}${locate ? "" : SUBPATH_BODY}const report = JSON.stringify(results);\n`;
}

export function mainResults(backend) {
  return {
    reason: "spock vaporizes rock",
    position: 5,
    odds: "0.660503",
    populations: [12, 116],
    backends: [backend, backend],
    score: 167,
  };
}

export function allResults(backend = "simd") {
  return {
    ...mainResults(backend),
    sheet: 180,
    isOneErrorClass: true,
    readWorkbook: "function",
    parallel: 12,
  };
}
