import { parentPort } from "node:worker_threads";
import { searchSoups, type SearchOptions } from "@parlour/life/search";

parentPort?.on("message", (batch: SearchOptions) => {
  void searchSoups({ ...batch, onProgress: (progress) => parentPort?.postMessage(progress) });
});
