/** Bundles the worker's program as text, so that no bundler can lose track of its file. */
import { build } from "esbuild";
import { writeFile } from "node:fs/promises";

const { outputFiles } = await build({
  entryPoints: ["src/worker/main.ts"],
  bundle: true,
  minify: true,
  target: "es2022",
  logLevel: "error",
  write: false,
});

await writeFile(
  "src/run/program.generated.ts",
  `export const program: string = ${JSON.stringify(outputFiles[0].text)};\n`,
);
