/** Bundles the element with the engine, for a page that has no bundler. */
import { build } from "esbuild";
import { appendFile, readFile } from "node:fs/promises";

await build({
  entryPoints: ["dist/index.js"],
  outfile: "dist/life-viewer.js",
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  logLevel: "error",
  banner: { js: "/*! @parlour/life-viewer, MIT licence. See also THIRD-PARTY-NOTICES.txt. */" },
});

// The engine's libraries come with it.
const notices = new URL("THIRD-PARTY-NOTICES.txt", import.meta.resolve("@parlour/life"));
await appendFile(
  "dist/THIRD-PARTY-NOTICES.txt",
  `\n${"-".repeat(80)}\n\n${await readFile(notices)}`,
);
