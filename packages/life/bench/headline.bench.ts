/** The figures that the READMEs quote, but for those of chaos.bench.ts. */
import { patternFile, printVersion } from "./golly.ts";
import { printMean, raceBoards, raceJumps } from "./races.ts";

printVersion();

console.log("### A soup on a torus\n");
raceBoards([{ rule: "B3/S23", side: 2048, generations: 1000, algorithm: "QuickLife" }]);

console.log("### Long jumps\n");
const ratios = raceJumps([
  [patternFile("lidka-predecessor.rle"), 2 ** 30],
  [patternFile("Turing-Machine-3-state.rle"), 2 ** 20],
  [patternFile("twinprimes.rle"), 2 ** 18],
  [patternFile("metapixel-galaxy.mc.gz"), 2 ** 20],
  [patternFile("unlimited-novelty.mc"), 2 ** 18],
  // Of these six, only here is QuickLife the quicker.
  [patternFile("line-puffer-unstable.rle"), 2 ** 14, ["HashLife", "QuickLife"]],
]);
printMean(ratios);
