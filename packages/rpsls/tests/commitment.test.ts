import { createHash } from "node:crypto";
import { expect, onTestFinished, test, vi } from "vitest";
import { balancedRules, commit, reveal } from "../src/index.ts";

const SECRET = "rpsls1:000102030405060708090a0b0c0d0e0f:spock";
const COMMITMENT = "a71c93a5d3d599360b91ef605859c5e8c144a35de53132a38e60b78224bdfae9";

test("a version 1 commitment opens, pasted with a line ending or in capitals too", async () => {
  expect(await reveal(COMMITMENT, SECRET)).toBe("spock");
  expect(await reveal(`${COMMITMENT.toUpperCase()}\n`, `${SECRET}\r\n`)).toBe("spock");
});

test("a commitment is the SHA-256 of its secret in UTF-8, under any rules", async () => {
  const rules = balancedRules(["épée: long", "b", "c"]);
  const { commitment, secret } = await commit("ÉPÉE: LONG", rules);
  expect(secret).toMatch(/^rpsls1:[0-9a-f]{32}:épée: long$/);
  expect(commitment).toBe(createHash("sha256").update(secret).digest("hex"));
  expect(await reveal(commitment, secret, rules)).toBe("épée: long");
  await expect(reveal(commitment, secret)).rejects.toMatchObject({ code: "UNKNOWN_WEAPON" });
});

test.each([
  [COMMITMENT.slice(1), SECRET, "64 hex digits"],
  [SECRET, COMMITMENT, "64 hex digits"],
  [COMMITMENT, "spock", "A secret reads"],
  [COMMITMENT, SECRET.replace("0f", "0e"), "does not open"],
  ["0".repeat(64), SECRET, "does not open"],
])("%s with %s is refused", async (commitment, secret, text) => {
  await expect(reveal(commitment, secret)).rejects.toMatchObject({
    code: "INVALID_COMMITMENT",
    message: expect.stringContaining(text),
  });
});

test("a page without WebCrypto is told why", async () => {
  vi.stubGlobal("crypto", {});
  onTestFinished(() => vi.unstubAllGlobals());
  await expect(commit("rock")).rejects.toMatchObject({ code: "NO_WEBCRYPTO" });
});
