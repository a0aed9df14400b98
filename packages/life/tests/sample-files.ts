/** One glider, in each format that is read. */
export const gliderFiles = {
  RLE: "#N Glider\n#O Richard K. Guy\n#C The smallest spaceship.\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
  "bare RLE": "bo$2bo$3o!\n",
  plaintext: "!Name: Glider\n!The smallest spaceship.\n.O\n..O\nOOO\n",
  "bare plaintext": ".*.\n..*\n***\n",
  "Life 1.05": "#Life 1.05\n#D The smallest spaceship.\n#N\n#P 0 0\n.*\n..*\n***\n",
  "Life 1.06": "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
  macrocell: "[M2] (golly 3.3)\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n",
  MCell: "#MCell 4.20\n#GAME Life\n#RULE 23/3\n#D The smallest spaceship.\n#L .A$..A$\n#L 3A\n",
  apgcode: "xq4_456\n",
};

export const gliderCells = [
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
];
