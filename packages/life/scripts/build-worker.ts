/** Bundles the second thread's program as text, so that no bundler can lose track of its file. */
import { build } from "esbuild";
import { writeFile } from "node:fs/promises";

const { outputFiles } = await build({
  entryPoints: ["src/cores/worker.ts"],
  bundle: true,
  minify: true,
  target: "es2022",
  write: false,
});

await writeFile(
  "src/cores/worker.generated.ts",
  `// Built from worker.ts by scripts/build-worker.ts.
export const workerSource: string = ${JSON.stringify(outputFiles[0].text)};
`,
);
