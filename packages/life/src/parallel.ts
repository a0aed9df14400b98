export { createParallelBoard } from "./cores/parallel-board.ts";
