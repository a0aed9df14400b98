import { defineConfig } from "tsup";
import { thirdPartyNotices } from "../../scripts/third-party-notices.js";

// All but sharp, which is native, is bundled, so the CLI starts without resolving modules. The
// root package.json names sharp too, for an install from a git URL.
export default defineConfig({
  entry: { main: "src/main.ts", "search-worker": "src/life/search/worker.ts" },
  format: "esm",
  platform: "node",
  target: "node20",
  clean: true,
  // Less to parse is a quicker start. Names stay, for the stack trace of a fault of ours.
  minifyWhitespace: true,
  minifySyntax: true,
  removeNodeProtocol: false,
  // Bundled CommonJS dependencies call require, and read their own file name.
  define: { __filename: "import.meta.url" },
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module";\nconst require = createBundleRequire(import.meta.url);',
  },
  esbuildPlugins: [thirdPartyNotices],
});
