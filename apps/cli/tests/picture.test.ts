import sharp from "sharp";
import { describe, expect, it } from "vitest";
import { decodePicture } from "../src/life/picture.ts";
import { parlour } from "./run.ts";

const GLIDER = [".#.", "..#", "###"];
const COLOURS = { "#": [0, 0, 0, 255], ".": [255, 255, 255, 255], " ": [0, 0, 0, 0] };

/** Black where a row has `#`, white for `.` and transparent for a space. */
function picture(rows, zoom = 1) {
  const data = Buffer.from([...rows.join("")].flatMap((mark) => COLOURS[mark]));
  const [width, height] = [rows[0].length, rows.length];
  return sharp(data, { raw: { width, height, channels: 4 } }).resize(width * zoom, height * zoom, {
    kernel: "nearest",
  });
}

async function rowsOf(file, room = undefined) {
  const { data, width, height } = await decodePicture(file, "a", room);
  const mark = (at) => (data[4 * at + 3] < 128 ? " " : data[4 * at] < 128 ? "#" : ".");
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => mark(y * width + x)).join(""),
  );
}

const life = (line, input) => parlour(["life", ...line.split(" ")], { input });
const result = (line, input) => JSON.parse(life(`${line} --json`, input).stdout);

describe("pictures", () => {
  it("are read a pixel a cell, dark or light", async () => {
    const png = await picture(GLIDER).png().toBuffer();
    expect(result("analyze -", png).name).toBe("glider");
    expect(result("run - -g 0 --invert", png).population).toBe("4");
    const jpeg = await picture(GLIDER, 8).jpeg().toBuffer();
    expect(result("run - -g 0", jpeg).population).toBe("320");
  });

  it("are shrunk to the board for play", async () => {
    const { stdout } = life("- --size 3x3", await picture(GLIDER, 50).png().toBuffer());
    expect(stdout).toMatch(/^ {2}\(\)\n {4}\(\)\n\(\)\(\)\(\)\n/);
  });

  it.each([
    ["interlaced", (image) => image.png({ progressive: true })],
    ["of 16 bits", (image) => image.toColourspace("rgb16").png()],
    ["grey", (image) => image.toColourspace("b-w").png()],
    ["with a palette", (image) => image.png({ palette: true })],
  ])("are read from a PNG that is %s, with transparency and trailing bytes", async (_, encode) => {
    const rows = ["#. ", " ##"];
    const file = Buffer.concat([await encode(picture(rows)).toBuffer(), Buffer.from("more")]);
    expect(await rowsOf(file)).toEqual(rows);
  });

  it("keep their colour when transparent pixels are averaged in", async () => {
    const file = await picture([". ", " ."]).png().toBuffer();
    const { data } = await decodePicture(file, "a.png", { width: 1, height: 1 });
    expect([...data]).toEqual([255, 255, 255, expect.closeTo(128, -1)]);
  });

  it.each([
    [1, "##.", "..."],
    [2, ".##", "..."],
    [3, "...", ".##"],
    [4, "...", "##."],
    [5, "#.", "#.", ".."],
    [6, ".#", ".#", ".."],
    [7, "..", ".#", ".#"],
    [8, "..", "#.", "#."],
  ])("are turned upright from Exif orientation %i", async (orientation, ...rows) => {
    const file = await picture(["##.", "..."], 8).withMetadata({ orientation }).jpeg().toBuffer();
    expect(await rowsOf(file, { width: 3, height: 3 })).toEqual(rows);
  });

  it("are refused by their stated size, or when damaged", async () => {
    const vast = await picture(GLIDER).jpeg().toBuffer();
    const size = vast.indexOf("ffc0", 0, "hex") + 5;
    vast.writeUInt16BE(60_000, size);
    vast.writeUInt16BE(60_000, size + 2);
    await expect(rowsOf(vast)).rejects.toThrow("60000 × 60000 pixels; the limit is");
    const png = await picture(GLIDER, 50).png().toBuffer();
    await expect(rowsOf(png.subarray(0, -40))).rejects.toThrow("damaged or cut short");
    expect(life("-", "GIF89a").stderr).toContain("save it as PNG or JPEG");
  });
});
