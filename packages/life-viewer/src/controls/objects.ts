/** What can be stamped, as RLE. */
export const OBJECTS = {
  Block: "2o$2o!",
  Beehive: "b2o$o2bo$b2o!",
  Eater: "2o$obo$2bo$2b2o!",
  Blinker: "3o!",
  Pulsar:
    "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!",
  Pentadecathlon: "2bo4bo$2ob4ob2o$2bo4bo!",
  Glider: "bo$2bo$3o!",
  "Lightweight spaceship": "o2bo$4bo$o3bo$b4o!",
  "Middleweight spaceship": "2bo$o3bo$5bo$o4bo$b5o!",
  "Heavyweight spaceship": "2b2o$o4bo$6bo$o5bo$b6o!",
  "Gosper glider gun":
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!",
  "R-pentomino": "b2o$2o$bo!",
  Acorn: "bo$3bo$2o2b3o!",
};
