import { spawn, spawnSync } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const main = fileURLToPath(new URL("../dist/main.js", import.meta.url));

/** Runs the built command, as a script would. */
export function parlour(args, { input = "", cwd = undefined, env = {} } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...args], {
    input,
    cwd,
    env: { ...process.env, ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

/** What a running command has printed. Waiting for it takes as long as it takes. */
export function transcript() {
  const changes = new EventEmitter();
  let [output, hasEnded] = ["", false];
  return {
    add: (text) => changes.emit("change", (output += text)),
    end: () => changes.emit("change", (hasEnded = true)),
    clear: () => (output = ""),
    async shows(text) {
      const isShown = () => (typeof text === "string" ? output.includes(text) : text.test(output));
      while (!hasEnded && !isShown()) await once(changes, "change");
      expect(output).toMatch(text);
    },
  };
}

/** Starts the built command, and leaves its input open. */
export function startParlour(args) {
  const child = spawn(process.execPath, [main, ...args]);
  onTestFinished(() => void child.kill("SIGKILL"));
  const { add, end, shows } = transcript();
  for (const stream of [child.stdout, child.stderr]) stream.setEncoding("utf8").on("data", add);
  const status = new Promise((resolve) => child.on("close", resolve).on("close", end));
  return { child, status, shows, type: (line) => child.stdin.write(`${line}\n`) };
}

/** An empty folder that lasts as long as the test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
