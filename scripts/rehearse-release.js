// Rehearses a release in a scratch clone, against a registry on loopback. The checkout is not
// changed, and nothing leaves the machine.
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startLocalRegistry } from "./local-registry.js";
import { commitAll, publishedPackages, run, scratchClone } from "./workspace.js";

const LONE_ENGINE = "@parlour/bowling";
// The viewer's worker is built from the engine, so it must be released again with it.
const [LIFE, VIEWER] = ["@parlour/life", "@parlour/life-viewer"];

const scratch = mkdtempSync(join(tmpdir(), "parlour-release-"));
const clone = join(scratch, "clone");
const consumer = join(scratch, "consumer");
const registry = await startLocalRegistry(scratch);
const npmrc = `@parlour:registry=${registry.url}\n${registry.url.slice("http:".length)}:_authToken=rehearsal\n`;
// Changesets asks npm what is published from each package's folder, where the .npmrc is not seen.
const env = { "npm_config_@parlour:registry": registry.url };

const pnpm = (...args) => run(clone, "pnpm", args, env);
const versions = () =>
  Object.fromEntries(publishedPackages(clone).map(({ name, version }) => [name, version]));

function release() {
  pnpm("changeset", "version");
  if (run(clone, "git", ["status", "--porcelain"])) commitAll(clone, "Version packages");
  pnpm("run", "release", "--no-git-tag");
  for (const [name, version] of Object.entries(versions())) {
    const latest = run(clone, "npm", ["view", name, "version", "--prefer-online"], env);
    assert.equal(latest.trim(), version, `${name} ${version} was not published`);
  }
  return versions();
}

/** Releases a patch of one package, and checks which versions move with it. */
function releasePatch(name, carried) {
  const before = versions();
  writeFileSync(
    join(clone, ".changeset/rehearsal.md"),
    `---\n"${name}": patch\n---\n\nA rehearsal.\n`,
  );
  const after = release();
  const moved = Object.keys(before).filter((each) => before[each] !== after[each]);
  assert.deepEqual(moved, [name, ...carried]);
  return after;
}

function installAndUse(published) {
  mkdirSync(consumer);
  writeFileSync(join(consumer, "package.json"), "{}");
  writeFileSync(join(consumer, ".npmrc"), npmrc);
  run(consumer, "npm", ["install", "--no-audit", ...Object.keys(published)]);
  for (const name of Object.keys(published).filter((name) => name !== "@parlour/cli")) {
    run(consumer, "node", ["--eval", `require("${name}"); import("${name}")`]);
  }
  const needed = run(consumer, "npm", ["view", VIEWER, `dependencies.${LIFE}`], env);
  assert.equal(needed.trim(), published[LIFE]);
  const printed = run(consumer, "npm", ["exec", "--no", "--", "parlour", "--version"]);
  assert.equal(printed.trim(), published["@parlour/cli"]);
}

try {
  console.log("Installing a scratch clone");
  scratchClone(clone);
  pnpm("install", "--frozen-lockfile");
  writeFileSync(join(clone, ".npmrc"), npmrc);
  for (const { folder } of publishedPackages(clone)) {
    const target = run(join(clone, folder), "pnpm", ["config", "get", "@parlour:registry"], env);
    assert.equal(target.trim(), registry.url, "A rehearsal publishes to loopback alone");
  }

  console.log("Releasing the pending changesets");
  const first = release();
  for (const [name, version] of Object.entries(first)) console.log(`  ${name} ${version}`);

  console.log(`Releasing a patch of ${LONE_ENGINE} alone`);
  console.log(
    `  ${LONE_ENGINE} ${releasePatch(LONE_ENGINE, [])[LONE_ENGINE]}; no other version moved`,
  );

  console.log(`Releasing a patch of ${LIFE}`);
  const last = releasePatch(LIFE, [VIEWER]);
  console.log(`  ${LIFE} ${last[LIFE]} carried ${VIEWER} along, to ${last[VIEWER]}`);

  console.log("Installing what was published");
  installAndUse(last);
  console.log("The rehearsal passed");
} finally {
  registry.stop();
  rmSync(scratch, { recursive: true, force: true });
}
