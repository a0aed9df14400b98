import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readInput } from "../src/terminal/files.ts";
import { formatTable } from "../src/terminal/table.ts";
import { safeJson, safeText } from "../src/terminal/text.ts";
import { scratchFolder } from "./run.ts";

describe("users' text", () => {
  test("loses whatever a terminal would act on", () => {
    expect(safeText("a\x1b[2Jb\x9bc\u202ed\ne\tf")).toBe("a\ufffd[2Jb\ufffdc\ufffdd e f");
  });

  test("is whole in JSON, with no raw control", () => {
    const name = "a\x1b\x7f\x9b\u202eé";
    expect(safeJson({ name })).toBe(String.raw`{"name":"a\u001b\u007f\u009b\u202eé"}`);
    expect(JSON.parse(safeJson({ name }))).toEqual({ name });
  });

  test("lines up in a table by its width on screen", () => {
    const table = formatTable(
      ["Name", "Score"],
      [
        ["山田太", 7],
        ["Bo\x07", 300],
      ],
    );
    expect(table.split("\n")).toEqual(["Name    Score", "山田太      7", "Bo\ufffd       300"]);
  });
});

describe("files", () => {
  test("a missing file, a folder and a file past the limit are explained", async () => {
    const folder = scratchFolder();
    writeFileSync(join(folder, "big"), Buffer.alloc(2 ** 20 + 1));
    await expect(readInput(join(folder, "gone"), 9)).rejects.toThrow(/gone: no such file/);
    await expect(readInput(folder, 2 ** 20)).rejects.toThrow(/it is a folder/);
    await expect(readInput(join(folder, "big"), 2 ** 20)).rejects.toThrow(/limit of 1 MiB/);
  });
});
