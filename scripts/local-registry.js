import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fork } from "node:child_process";

// The registry has a process of its own, so that it answers while its caller waits for a command.
if (process.send && process.argv[1] === fileURLToPath(import.meta.url)) {
  const { runServer } = await import("verdaccio");
  const server = await runServer(process.argv[2]);
  server.listen(0, "127.0.0.1", () => process.send(server.address().port));
  process.on("disconnect", () => process.exit());
}

/** Starts an empty verdaccio on loopback, with no link to any other registry. */
export async function startLocalRegistry(folder) {
  const config = join(folder, "verdaccio.yaml");
  const settings = {
    storage: join(folder, "storage"),
    packages: { "@parlour/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "error" },
  };
  // JSON is YAML too.
  writeFileSync(config, JSON.stringify(settings));
  const child = fork(fileURLToPath(import.meta.url), [config]);
  const port = await Promise.race([
    once(child, "message").then(([message]) => message),
    once(child, "exit").then(() => undefined),
  ]);
  if (!port) throw new Error("verdaccio did not start");
  return { url: `http://127.0.0.1:${port}/`, stop: () => child.kill() };
}
