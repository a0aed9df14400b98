/** `pnpm bench [name] [argument]`. With no name it runs `field` and `speed`. */
import { ablate, parts } from "./parts.ts";
import { endurance, scaling, speed } from "./speed.ts";
import { closest, copies, field, people } from "./strength.ts";

const benchmarks = new Map(
  Object.entries({ field, closest, people, copies, parts, ablate, speed, scaling, endurance }),
);
const [name, argument] = process.argv.slice(2);

if (name !== undefined && !benchmarks.has(name)) {
  console.error(`There is no benchmark "${name}": use ${[...benchmarks.keys()].join(", ")}`);
  process.exit(2);
}
for (const each of name === undefined ? ["field", "speed"] : [name]) benchmarks.get(each)(argument);
