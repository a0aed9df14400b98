import { defineConfig } from "tsup";
import engine from "../../tsup.config.ts";

export default defineConfig({
  ...engine,
  loader: { ".css": "text" },
  // A server's program may be compiled without the DOM's types.
  dts: { ...engine.dts, banner: '/// <reference lib="dom" />' },
});
