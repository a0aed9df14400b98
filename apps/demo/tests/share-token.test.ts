import fc from "fast-check";
import { randomBytes } from "node:crypto";
import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { packToken, unpackToken } from "../src/shared/share/token.ts";

const tokenOf = (bytes) => `1.${deflateSync(bytes).toString("base64url")}`;

test("any text survives a link, in characters that need no escaping", async () => {
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "grapheme", size: "medium" }), async (text) => {
      const token = await packToken(text);
      expect(token).toMatch(/^1\.[\w-]+$/);
      expect(await unpackToken(token)).toBe(text);
    }),
  );
});

test("a token is plain zlib, so other programs can make one", async () => {
  expect(await unpackToken(tokenOf("Zoë bowled ⑧"))).toBe("Zoë bowled ⑧");
});

test("a link cut short anywhere is refused", async () => {
  const token = await packToken("X 7/ 9- X -8 8/ -6 X X X81");
  for (let length = 0; length < token.length; length++) {
    await expect(unpackToken(token.slice(0, length))).rejects.toThrow("damaged");
  }
});

test("a link from a newer version says so", async () => {
  await expect(unpackToken("2.anything")).rejects.toThrow("newer version");
});

test("the largest text that can be shared can be opened, and one byte more is neither", async () => {
  const largest = "o".repeat(8_000_000);
  expect((await unpackToken(await packToken(largest))).length).toBe(largest.length);
  await expect(packToken(`${largest}o`)).rejects.toThrow("too large for a link");
  await expect(unpackToken(tokenOf(`${largest}o`))).rejects.toThrow("holds more");
});

test("the cap stops inflation before the end of the link is read", async () => {
  const cutShort = tokenOf(Buffer.alloc(100_000_000)).slice(0, 100_000);
  await expect(unpackToken(cutShort)).rejects.toThrow("holds more");
});

test("a link too long for a browser is neither made nor opened", async () => {
  const noise = randomBytes(800_000).toString("base64");
  await expect(packToken(noise)).rejects.toThrow("too large for a link");
  await expect(unpackToken(tokenOf(noise))).rejects.toThrow("holds more");
});
