import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

async function noticeOf(folder) {
  const manifest = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  const terms = file ? await readFile(join(folder, file), "utf8") : manifest.license;
  return `${manifest.name} ${manifest.version}\n\n${terms.trim()}\n`;
}

/** An esbuild plugin that ships the licence of every library in the bundle, as those licences ask. */
export const thirdPartyNotices = {
  name: "third-party-notices",
  setup(build) {
    build.onEnd(async ({ metafile }) => {
      const inputs = Object.keys(metafile?.inputs ?? {});
      const folders = new Set(inputs.flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []));
      if (folders.size === 0) return;
      const notices = await Promise.all([...folders].sort().map(noticeOf));
      await mkdir("dist", { recursive: true });
      await writeFile("dist/THIRD-PARTY-NOTICES.txt", notices.join(`\n${"-".repeat(80)}\n\n`));
    });
  },
};
