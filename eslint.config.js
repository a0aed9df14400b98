import js from "@eslint/js";
import reactHooks from "eslint-plugin-react-hooks";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import { builtinModules } from "node:module";
import tseslint from "typescript-eslint";

const forbidImports = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

const otherPackagesFiles = {
  regex: String.raw`(^|/)(packages|apps)/|^(\.\./)+(kit|rpsls|racer|life|bowling|cli|demo)/(src|dist)`,
  message: "Import another package by its name, as a consumer would.",
};
const nodeBuiltIns = {
  regex: `^(node:.*|${builtinModules.join("|")})$`,
  message: "Engines run anywhere and do no I/O.",
};
const anyButKit = {
  regex: "^@parlour/(?!kit(/bytes)?$)",
  message: "Imports go one way: apps, then engines, then kit.",
};
const kit = {
  regex: "^@parlour/kit(?!/bytes$)",
  message: "Of kit, apps see only its plumbing: @parlour/kit/bytes.",
};

export default defineConfig(
  globalIgnores(["**/dist", "**/temp", "**/test-results", "**/*.generated.ts", "docs/api"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  { linterOptions: { reportUnusedDisableDirectives: "error" }, rules: { eqeqeq: "error" } },
  {
    ignores: ["{packages,apps}/*/src/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
  {
    files: ["{packages,apps}/*/src/**/*.{ts,tsx}"],
    extends: [tseslint.configs.strictTypeChecked, tseslint.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    },
  },
  {
    files: ["packages/*/src/**"],
    rules: forbidImports(otherPackagesFiles, nodeBuiltIns, anyButKit),
  },
  { files: ["apps/*/src/**"], rules: forbidImports(otherPackagesFiles, kit) },
  { files: ["apps/demo/src/**/*.{ts,tsx}"], extends: [reactHooks.configs.flat.recommended] },
);
