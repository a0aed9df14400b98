import { describeRule } from "@parlour/life";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cellAt, fitted, panned, pointOf, shows, windowOf, zoomed } from "../src/view/camera.ts";
import { framed, needsRefit } from "../src/view/framing.ts";
import { clipped } from "../src/worker/grid.ts";

describe("the camera", () => {
  const canvas = { width: 800, height: 500 };
  const far = 2n ** 90n;
  const camera = fitted({ x: far, y: -far, width: 3n, height: 3n }, false, canvas, 1, 10);

  it("tells cells apart beyond the reach of numbers", () => {
    expect(cellAt(camera, { x: 0, y: 0 })).toEqual([far + 1n, -far + 1n]);
    expect(cellAt(panned(camera, { x: 10, y: -20 }), { x: 0, y: 0 })).toEqual([
      far + 2n,
      -far - 1n,
    ]);
  });

  it("finds the hexagon under a point", () => {
    const hexagonal = { ...camera, isHexagonal: true };
    const middle = pointOf(hexagonal, [far, -far], 0.5, 0.5);
    const towards = (sixth, pixels) => {
      const [x, y] = [Math.cos, Math.sin].map((part) => pixels * part((sixth * Math.PI) / 3));
      const cell = cellAt(hexagonal, { x: middle.x + x, y: middle.y + y });
      return `${cell[0] - far},${cell[1] + far}`;
    };
    const sixths = [0, 1, 2, 3, 4, 5];
    expect(sixths.map((sixth) => towards(sixth + 0.5, 5.5))).toEqual(Array(6).fill("0,0"));
    expect(sixths.map((sixth) => towards(sixth, 5.5)).join(" ")).toBe(
      "1,0 1,1 0,1 -1,0 -1,-1 0,-1",
    );
  });

  it("zooms about the pointer", () => {
    const point = { x: 123, y: -77 };
    expect(cellAt(zoomed(camera, 1 / 37, point), point)).toEqual(cellAt(camera, point));
  });

  it("follows a leap and a collapse, but not gliders that creep out of legible range", () => {
    const square = (side) => ({
      area: { x: 0n, y: 0n, width: side, height: side },
      isGrid: false,
      isHexagonal: false,
    });
    const view = framed(square(170n), canvas, 1);
    const moves = (before, now) => needsRefit(view, canvas, 1, square(before), square(now));
    expect([moves(170n, 171n), moves(300n, 301n)]).toEqual([false, false]);
    expect([moves(170n, 9000n), moves(170n, 3n)]).toEqual([true, true]);
  });

  it("fits any area, and draws it with about a dot a pixel", () => {
    const side = fc.bigInt({ min: 1n, max: 2n ** 200n });
    fc.assert(
      fc.property(side, side, (width, height) => {
        const area = { x: -far, y: far, width, height };
        const fit = fitted(area, false, canvas, 0.9);
        expect(shows(fit, canvas, area)).toBe(true);
        expect(windowOf(fit, canvas, 1).width).toBeLessThan(canvas.width * 1.5);
      }),
    );
  });
});

it("draws only the dots that touch a grid", () => {
  const { grid } = describeRule("B3/S23:T10,0");
  const window = { x: -40n, y: 8n, width: 30, height: 7, level: 2 };
  expect(clipped(window, grid)).toEqual({ ...window, x: -8n, width: 4 });
});
