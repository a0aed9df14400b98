import { analyze, readPattern } from "@parlour/life";
import { expose, proxy } from "comlink";
import { packCells, unpackCells, type Cells } from "./cells.ts";
import type { Journal } from "./journal.ts";
import { Session } from "./session.ts";
import { World } from "./world.ts";

const engine = {
  async open(journal: Journal, onChange: () => void) {
    return proxy(new Session(await World.open(journal), onChange));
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
