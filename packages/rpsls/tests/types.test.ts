import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, test } from "vitest";

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

test("misspelt weapons are compile errors, and right ones are not", () => {
  const { config } = ts.readConfigFile(path("../../../tsconfig.base.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ".");
  const sample = path("fixtures/typed-calls.ts");
  const program = ts.createProgram([sample], options);
  const file = program.getSourceFile(sample);
  const problems = program.getSemanticDiagnostics(file).map(({ start, messageText }) => ({
    line: file.getLineAndCharacterOfPosition(start).line + 1,
    message: ts.flattenDiagnosticMessageText(messageText, "\n"),
  }));
  expect(problems).toEqual([]);
});
