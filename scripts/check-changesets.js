// Asks for a changeset for each published package that a branch changes. Changesets cannot see
// that kit and the shared build settings end up inside every engine; this can.
//
//   node scripts/check-changesets.js [base branch, origin/main by default]
import { existsSync, readFileSync } from "node:fs";
import { publishedPackages, run } from "./workspace.js";

const IN_EVERY_ENGINE =
  /^(packages\/kit\/src\/|tsup\.config\.ts$|scripts\/third-party-notices\.js$)/;
const SHIPPED = /^(src\/|assembly\/|package\.json$|tsup\.config\.ts$)/;

const git = (...args) => run(".", "git", args).split("\n").filter(Boolean);
const [base] = git("merge-base", process.argv[2] ?? "origin/main", "HEAD");
const changed = [
  ...git("diff", "--name-only", "--no-renames", base),
  ...git("ls-files", "--others", "--exclude-standard"),
];
const changesets = changed
  .filter((file) => /^\.changeset\/.*\.md$/.test(file) && existsSync(file))
  .map((file) => readFileSync(file, "utf8").split("---")[1] ?? "");

for (const { name, folder, devDependencies = {} } of publishedPackages(".")) {
  const isEngine = folder.startsWith("packages/") && "@parlour/kit" in devDependencies;
  const cause = changed.find(
    (file) =>
      (file.startsWith(`${folder}/`) && SHIPPED.test(file.slice(folder.length + 1))) ||
      (isEngine && IN_EVERY_ENGINE.test(file)),
  );
  // `changeset version` turns a changeset into an entry of the changelog.
  const isDescribed =
    changed.includes(`${folder}/CHANGELOG.md`) ||
    changesets.some((header) => new RegExp(`["']${name}["']`).test(header));
  if (cause && !isDescribed) {
    console.error(`${name} needs a changeset, since ${cause} changed. Run \`pnpm changeset\`.`);
    process.exitCode = 1;
  }
}
