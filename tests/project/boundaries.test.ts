import { ESLint } from "eslint";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkout } from "../../scripts/workspace.js";

const eslint = new ESLint({ cwd: checkout });

test.each([
  ["packages/racer/src/index.ts", "@parlour/life", true],
  ["packages/racer/src/index.ts", "../../life/src/index.ts", true],
  ["packages/racer/src/index.ts", "node:fs", true],
  ["packages/racer/src/index.ts", "fs", true],
  ["packages/racer/src/index.ts", "@parlour/kit", false],
  ["packages/kit/src/index.ts", "@parlour/racer", true],
  ["apps/cli/src/main.ts", "@parlour/kit", true],
  ["apps/cli/src/main.ts", "../../../packages/life/src/index.ts", true],
  ["apps/cli/src/main.ts", "@parlour/life", false],
])("in %s, importing %s is refused: %s", async (filePath, source, refused) => {
  const [{ messages }] = await eslint.lintText(`import "${source}";\n`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(refused ? ["no-restricted-imports"] : []);
});

test("the two commands fetch the pnpm that the workspace names", () => {
  const { packageManager, scripts } = JSON.parse(
    readFileSync(join(checkout, "package.json"), "utf8"),
  );
  expect(scripts.start).toContain(` ${packageManager} `);
  expect(scripts.test).toContain(` ${packageManager} `);
});
