import { defineConfig } from "tsup";
import engine from "../../tsup.config.ts";

const entry = { index: "src/index.ts", parallel: "src/parallel.ts", search: "src/search.ts" };

export default defineConfig({
  ...engine,
  // As an entry, the libraries for reading files get a chunk that bundlers drop with readPattern.
  entry: { ...entry, bytes: "../kit/src/bytes/index.ts" },
  dts: { ...engine.dts, entry },
  minifySyntax: true,
});
