import { writeFile } from "node:fs/promises";
import { test } from "./firefox.ts";
import { drawStripes, WITH_FOREIGN_OBJECT } from "./life-pictures.ts";

test("in Firefox, pictures open unspeckled, and a board is drawn on, run and undone", async ({
  newTab,
}, info) => {
  const tab = await newTab();
  await tab.visit("#/life");
  await tab.pressButton("Custom");
  for (const [name, content, cells] of [
    ["a.svg", WITH_FOREIGN_OBJECT, "100"],
    ["b.png", Buffer.from(await tab.page.evaluate(drawStripes), "base64"), "16,000"],
  ] as const) {
    await writeFile(info.outputPath(name), content);
    await (await tab.page.waitForSelector("input[type=file]")).uploadFile(info.outputPath(name));
    await tab.page.waitForSelector(`[aria-label="Preview: ${name}, ${cells} cells"]`);
  }

  const expectFigures = (figures: string) => tab.expectText(".life-dashboard dd", figures);
  await tab.pressButton("Random");
  await tab.pressButton("Blank board");
  await expectFigures("0|0|");
  await tab.press(".life-stage life-viewer");
  await expectFigures("0|1|");
  await tab.type("n");
  await expectFigures("1|0|");
  await tab.expectText(".save-status", "Saved in this browser.");
  await tab.page.reload();
  await expectFigures("1|0|");
  await tab.pressButton("Undo");
  await expectFigures("0|1|");
});
