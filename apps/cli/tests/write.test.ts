import { execFileSync, spawnSync } from "node:child_process";
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { writeWhole } from "../src/terminal/write.ts";
import { main, parlour, scratchFolder } from "./run.ts";

function oldFile(mode = 0o644) {
  const folder = scratchFolder();
  const file = join(folder, "a.rle");
  writeFileSync(file, "old");
  chmodSync(file, mode);
  return { folder, file };
}

function expectUntouched(folder) {
  expect(readdirSync(folder)).toEqual(["a.rle"]);
  expect(readFileSync(join(folder, "a.rle"), "utf8")).toBe("old");
}

/** Writes some kilobytes to a.rle, after a command that prepares the shell. */
function runAfter(command, cwd) {
  const line = `${command}; exec "$0" "$1" life run - -g 0 --out a.rle`;
  const input = `${"2ob".repeat(3000)}o!`;
  return spawnSync("/bin/sh", ["-c", line, process.execPath, main], {
    cwd,
    input,
    encoding: "utf8",
  });
}

test("writing follows a link, keeps the mode and leaves no draft", async () => {
  const { folder, file } = oldFile(0o600);
  symlinkSync("a.rle", join(folder, "link"));
  await writeWhole(join(folder, "link"), "new");
  expect(readFileSync(file, "utf8")).toBe("new");
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect(readdirSync(folder)).toEqual(["a.rle", "link"]);
});

test("a mode is kept whatever the umask", () => {
  const { folder, file } = oldFile(0o664);
  expect(runAfter("umask 077", folder).status).toBe(0);
  expect(statSync(file).mode & 0o777).toBe(0o664);
});

test("a pipe is written to, not replaced", async () => {
  const pipe = join(scratchFolder(), "pipe");
  execFileSync("mkfifo", [pipe]);
  const [text] = await Promise.all([readFile(pipe, "utf8"), writeWhole(pipe, "new")]);
  expect([text, statSync(pipe).isFIFO()]).toEqual(["new", true]);
});

test("a read-only file is refused, even to root", async () => {
  const { folder, file } = oldFile(0o444);
  await expect(writeWhole(file, "new")).rejects.toThrow("a.rle: it is read-only");
  expectUntouched(folder);
});

test("a folder, or a place in none, is refused", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "taken"));
  await expect(writeWhole(join(folder, "taken"), "x")).rejects.toThrow("it is a folder");
  await expect(writeWhole(join(folder, "no/where"), "x")).rejects.toThrow("folder is missing");
  expect(readdirSync(folder)).toEqual(["taken"]);
});

test("running out of room leaves the old file", () => {
  const { folder } = oldFile();
  expect(runAfter("ulimit -f 1", folder).status).not.toBe(0);
  expectUntouched(folder);
});

test("Ctrl-C while a file is being written leaves no draft", () => {
  const { folder } = oldFile();
  // The flush of the draft sends the signal, and never returns.
  const slowDisk = `import fs from "node:fs";
    fs.fsync = () => { setInterval(() => {}, 1000); process.kill(process.pid, "SIGINT"); };`;
  const env = { NODE_OPTIONS: `--import data:text/javascript,${encodeURIComponent(slowDisk)}` };
  const args = ["life", "run", "-", "-g", "0", "--out", "a.rle"];
  const killed = { status: null, stdout: "", stderr: "" };
  expect(parlour(args, { input: "3o!", cwd: folder, env })).toEqual(killed);
  expectUntouched(folder);
});
