import { expect, test } from "vitest";
import { checkout, run } from "../../scripts/workspace.js";

test("a release, and then one engine's alone, reach a registry and install from it", () => {
  const printed = run(checkout, "node", ["scripts/rehearse-release.js"]);
  expect(printed).toContain("no other version moved");
  expect(printed).toContain("carried @parlour/life-viewer along");
  expect(printed).toContain("The rehearsal passed");
});
