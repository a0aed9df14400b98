import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

const METAFILE = "dist/metafile-esm.json";
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;

async function noticeOf(folder) {
  const manifest = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
  const terms = file ? await readFile(join(folder, file), "utf8") : manifest.license;
  return `${manifest.name} ${manifest.version}\n\n${terms.trim()}\n`;
}

/** Ships the licence of every library that the bundle contains, as those licences ask. */
export async function writeThirdPartyNotices() {
  const { inputs } = JSON.parse(await readFile(METAFILE, "utf8"));
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []),
  );
  const notices = await Promise.all([...folders].sort().map(noticeOf));
  await writeFile("dist/THIRD-PARTY-NOTICES.txt", notices.join(`\n${"-".repeat(80)}\n\n`));
  await rm(METAFILE);
}
