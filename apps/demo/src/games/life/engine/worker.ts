import { analyze, readPattern } from "@parlour/life";
import { expose } from "comlink";
import { packCells, unpackCells, type Cells } from "./cells.ts";
import type { Journal } from "./journal.ts";
import { Session } from "./session.ts";
import { World } from "./world.ts";

const engine = {
  /** Opens a game, whose session then answers the calls that have waited on `port`. */
  async open(journal: Journal, onChange: () => void, port: MessagePort) {
    expose(new Session(await World.open(journal), onChange), port);
  },
  async read(file: Blob) {
    const pattern = await readPattern(new Uint8Array(await file.arrayBuffer()));
    return { name: pattern.name, cells: await packCells(pattern) };
  },
  async analyze(cells: Cells) {
    return analyze(await unpackCells(cells));
  },
};

export type Engine = typeof engine;

expose(engine);
