// Checks the built engine in the working directory as its consumers will meet it: the manifest,
// the types under every module resolution, and the public surface against its checked-in report.
// With --update-api it rewrites that report instead.
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { execSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { basename, resolve } from "node:path";

const update = process.argv.includes("--update-api");
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

function checkApiReport(subpath, declarations) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve("package.json"),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: resolve(),
      mainEntryPointFilePath: resolve(declarations),
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: {
            target: "ES2022",
            moduleResolution: "bundler",
            types: [],
            strict: true,
          },
          files: [declarations],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: basename(subpath === "." ? manifest.name : subpath),
        reportFolder: resolve("api"),
        reportTempFolder: resolve("temp"),
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: {
          default: { logLevel: "warning" },
          "ae-undocumented": { logLevel: "error", addToApiReportFile: false },
          "ae-forgotten-export": { logLevel: "none" },
          "ae-missing-release-tag": { logLevel: "none" },
          "ae-unresolved-link": { logLevel: "none" },
        },
      },
    },
  });
  const result = Extractor.invoke(config, {
    localBuild: update,
    messageCallback(message) {
      if (/^console-(preamble|compiler-version)/.test(message.messageId)) message.handled = true;
    },
  });
  if (result.apiReportChanged && !update) {
    console.error(`The public surface changed. Run \`pnpm api\` in ${resolve()} and commit api/.`);
  }
  if (!result.succeeded) process.exitCode = 1;
}

mkdirSync("api", { recursive: true });
for (const [subpath, target] of Object.entries(manifest.exports)) {
  if (target.import) checkApiReport(subpath, target.import.types);
}

if (!update) {
  execSync("pnpm pack --config.ignore-scripts=true --out temp/package.tgz", { stdio: "pipe" });
  execSync("publint run --strict temp/package.tgz", { stdio: "inherit" });
  execSync("attw --format ascii temp/package.tgz", { stdio: "inherit" });
}
