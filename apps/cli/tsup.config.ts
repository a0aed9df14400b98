import { defineConfig } from "tsup";
import { thirdPartyNotices } from "../../scripts/third-party-notices.js";

// Everything is bundled: the CLI installs from one tarball, and starts without resolving modules.
export default defineConfig({
  entry: ["src/main.ts"],
  format: "esm",
  platform: "node",
  target: "node20",
  clean: true,
  // Less to parse is a quicker start. Names stay, for the stack trace of a fault of ours.
  minifyWhitespace: true,
  minifySyntax: true,
  removeNodeProtocol: false,
  // Bundled CommonJS dependencies call require.
  banner: {
    js: 'import { createRequire as createBundleRequire } from "node:module";\nconst require = createBundleRequire(import.meta.url);',
  },
  esbuildPlugins: [thirdPartyNotices],
});
