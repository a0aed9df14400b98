import { spawn, spawnSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { main, scratchFolder } from "./run.ts";

const hasTerminal = String(spawnSync("script", ["--version"]).stdout).includes("util-linux");
const RESTORED = "\x1b[?25h\x1b[?1049l";

/** Runs a shell line, in which `parlour` is the built command, on a terminal of 80 by 24. */
function onTerminal(line, { cwd = undefined, noColour = "1" } = {}) {
  const command = line.replace("parlour", `exec "${process.execPath}" "${main}"`);
  const child = spawn("script", ["-qefc", `stty cols 80 rows 24; ${command}`, "/dev/null"], {
    cwd,
    env: { ...process.env, SHELL: "/bin/sh", TERM: "xterm-256color", NO_COLOR: noColour },
  });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => (output += text));
  return {
    status: new Promise((resolve) => child.on("close", resolve)),
    shows: (text) => expect.poll(() => output, { timeout: 60_000 }).toMatch(text),
    press(keys) {
      output = "";
      child.stdin.write(keys);
    },
  };
}

describe.runIf(hasTerminal)("life on a terminal", () => {
  it("steps, changes speed, zooms, restarts and quits, with a piped pattern", async () => {
    const terminal = onTerminal("echo '3o!' | parlour life - --paused");
    await terminal.shows("()()()");
    for (const [keys, text] of [
      ["nnn", "generation 3 "],
      ["n", "()##()"],
      ["+", "32/s paused"],
      ["o", "zoom 1:2"],
      ["r", "generation 0 "],
      ["q", `${RESTORED}Generation 0, population 3`],
    ]) {
      terminal.press(keys);
      await terminal.shows(text);
    }
    expect(await terminal.status).toBe(0);
  });

  it("plays in green and blue up to a generation, and is restored after Ctrl-C", async () => {
    const terminal = onTerminal("echo '3o!' | parlour life - -g 102 --speed 1000", {
      noColour: "",
    });
    await terminal.shows("\x1b[1m102\x1b[22m  population");
    await terminal.shows(/38;5;83m[▀▄]\S+38;5;27m[▀▄]/);
    terminal.press("\x03");
    await terminal.shows(RESTORED);
    expect(await terminal.status).toBe(130);
  });

  it("shows a long jump's progress, and stops it at Ctrl-C with nothing written", async () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, "a.rle"), "x = 0, y = 0, rule = B2/S:T999,998\n2o$obo!");
    const terminal = onTerminal("parlour life run a.rle -g 1e15 --out b.rle", { cwd });
    await terminal.shows("%  generation");
    terminal.press("\x03");
    await terminal.shows("Stopped at generation");
    expect(await terminal.status).toBe(130);
    expect(existsSync(join(cwd, "b.rle"))).toBe(false);
  });
});
