import type { Preset } from "./preset.ts";

/** Small scenes, each with one thing to watch. */
export const discoveries: readonly Preset[] = [
  {
    name: "One cell too many",
    about: "A block would last for ever, but with one cell added it is gone by generation 4.",
    rle: "3o$2o!",
    added: [2, 0],
    torus: [17, 12],
    speed: 1,
  },
  {
    name: "The glider",
    about:
      "Every 4 generations these five cells are back in shape, one step down and to the right.",
    rle: "bo$2bo$3o!",
    torus: [21, 15],
    speed: 5,
  },
  {
    name: "One hive makes four",
    about: "A beehive is a still life, but one added cell turns it into four by generation 17.",
    rle: "3o$o2bo$b2o!",
    added: [0, 0],
    torus: [30, 21],
    speed: 2,
  },
  {
    name: "Traffic lights",
    about:
      "A blinker only turns over, but one added cell makes it four blinkers by generation\u00a09.",
    rle: "bo$3o!",
    added: [1, 0],
    torus: [23, 16],
    speed: 2,
  },
];
