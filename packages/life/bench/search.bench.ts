/** Soups a second on one core. `--apgsearch PATH` times a built apgsearch on the same soups. */
import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { searchSoups } from "../dist/search.js";
import { printTable, scratchFile, timed } from "./golly.ts";
