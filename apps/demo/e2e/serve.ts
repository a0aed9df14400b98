import { preview } from "vite";

/** Serves the built site under `base` on a free port. */
export async function serve(base = "/", outDir = "dist") {
  const server = await preview({
    configFile: false,
    root: `${import.meta.dirname}/..`,
    base,
    build: { outDir },
    appType: "mpa",
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Playwright's global set-up. Its workers read the configuration again, and find the address. */
export default async function serveForAllTests() {
  const { url, close } = await serve();
  process.env.DEMO_URL = url;
  return close;
}
