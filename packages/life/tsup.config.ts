import { defineConfig } from "tsup";
import engine from "../../tsup.config.ts";

const entry = { index: "src/index.ts", parallel: "src/parallel.ts", search: "src/search.ts" };

export default defineConfig({
  ...engine,
  // As entries, the libraries for reading files get chunks that bundlers drop with readPattern.
  entry: { ...entry, bytes: "../kit/src/bytes/index.ts", zip: "src/files/read/zip.ts" },
  dts: { ...engine.dts, entry },
  minifySyntax: true,
});
