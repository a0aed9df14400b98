import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { checkout, publishedPackages, run } from "../scripts/workspace.js";

/** An empty folder outside the checkout, which lasts as long as the test file. */
export function scratchFolder() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "parlour-")));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}

/** Packs the checkout's packages as they are built, and installs them in `folder` with npm. */
export function installPacked(folder, others = []) {
  const tarballs = publishedPackages().map((manifest) => {
    const tarball = join(folder, `${manifest.name.replace("@parlour/", "")}.tgz`);
    run(join(checkout, manifest.folder), "pnpm", [
      "pack",
      "--config.ignore-scripts=true",
      "--out",
      tarball,
    ]);
    return tarball;
  });
  writeFiles(folder, { "package.json": '{ "private": true }' });
  run(folder, "npm", ["install", "--no-audit", ...tarballs, ...others]);
}
