import { emitKeypressEvents, type Key } from "node:readline";
import type { ReadStream } from "node:tty";
import { stripVTControlCharacters } from "node:util";
import { colour } from "../terminal/colour.ts";
import { interrupt, restoreOnExit } from "../terminal/exit.ts";
import { safeText } from "../terminal/text.ts";
import { areaOf } from "./area.ts";
import { fitted, shows, type Camera } from "./camera.ts";
import { brief } from "./count.ts";
import { drawFrame, legend, screenFor } from "./frame.ts";
import type { Size } from "./options.ts";
import type { Player } from "./player.ts";

// A second screen, with no cursor and no wrapping of long lines; and the way back.
const ENTER = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const LEAVE = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const STATUS_LINES = 2;
const DOTS_A_MOVE = 8n;
const KEYS = [
  "q quit",
  "space pause",
  "n step",
  "+- speed",
  "arrows move",
  "io zoom",
  "f fit",
  "r restart",
];

/** How many cells the terminal shows above the status lines. */
export function boardRoom(): Size {
  const { columns, rows } = process.stdout;
  return screenFor(columns || 80, (rows || 24) - STATUS_LINES);
}

/** Shows a player on the whole terminal and gives it the keys, until the person leaves. */
export async function watch(player: Player, keyboard: ReadStream): Promise<void> {
  const { universe } = player;
  const fit = () => fitted(areaOf(universe), boardRoom());
  let camera = fit();
  let follows = true;

  // Waiting for each frame to be taken keeps a slow connection from piling them up.
  const show = () =>
    new Promise<void>((resolve) => {
      const room = boardRoom();
      if (follows && !shows(camera, room, areaOf(universe))) camera = fit();
      const lines = [...drawFrame(universe, camera, room), ...statusOf(player, camera)];
      const frame = lines.map((line, row) => `\x1b[${row + 1}H\x1b[2K${line}`).join("");
      // The marks around it ask the terminal to show the frame all at once.
      process.stdout.write(`\x1b[?2026h${frame}\x1b[?2026l`, () => resolve());
    });
  const look = (next: Camera, following = false) => {
    [camera, follows] = [next, following];
    void show();
  };
  const move = (right: bigint, down: bigint) => {
    const cells = DOTS_A_MOVE * camera.zoom;
    look({ ...camera, x: camera.x + right * cells, y: camera.y + down * cells });
  };
  const resize = () => look(follows ? fit() : camera, follows);

  const actions: [keys: string[], action: () => void][] = [
    [["space", "p"], () => player.togglePause()],
    [["n", ".", "return"], () => player.step()],
    [["+", "="], () => player.setSpeed(player.speed * 2n)],
    [["-", "_"], () => player.setSpeed(player.speed / 2n)],
    [["left", "h"], () => move(-1n, 0n)],
    [["right", "l"], () => move(1n, 0n)],
    [["up", "k"], () => move(0n, -1n)],
    [["down", "j"], () => move(0n, 1n)],
    [["i"], () => look({ ...camera, zoom: (camera.zoom + 1n) / 2n })],
    [["o"], () => look({ ...camera, zoom: camera.zoom * 2n })],
    [["f"], () => look(fit(), true)],
    [["r"], () => player.restart()],
    [["q", "escape", "ctrl-d"], () => player.end()],
    [["ctrl-c"], interrupt],
  ];
  const press = (_: unknown, { ctrl, name, sequence }: Key) => {
    const key = `${ctrl ? "ctrl-" : ""}${name ?? sequence ?? ""}`;
    actions.find(([keys]) => keys.includes(key))?.[1]();
  };

  const restore = restoreOnExit(() => {
    process.stdout.off("resize", resize);
    process.stdout.write(LEAVE);
    keyboard.setRawMode(false).destroy();
  });
  try {
    emitKeypressEvents(keyboard);
    keyboard.setRawMode(true).on("keypress", press);
    keyboard.on("end", () => player.end()).on("error", () => player.end());
    process.stdout.on("resize", resize).write(ENTER);
    await player.play(show);
  } finally {
    restore();
  }
}

function statusOf({ universe, speed, paused, problem }: Player, { zoom }: Camera): string[] {
  const facts = [
    `generation ${colour.bold(brief(universe.generation))}`,
    `population ${colour.bold(brief(universe.population))}`,
    `${brief(speed)}/s${paused ? ` ${colour.inverse("paused")}` : ""}`,
    ...(zoom > 1n ? [`zoom 1:${brief(zoom)}`] : []),
    legend(universe),
  ];
  return [lineOf(facts), problem ? colour.yellow(safeText(problem)) : colour.dim(lineOf(KEYS))];
}

/** As many of the items as the terminal has room for. */
function lineOf(items: readonly string[]): string {
  const line = items.join("  ");
  const fits = stripVTControlCharacters(line).length <= (process.stdout.columns || 80);
  return fits || items.length === 1 ? line : lineOf(items.slice(0, -1));
}
