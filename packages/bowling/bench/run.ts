const benchmarks = {
  score: () => import("./score.ts"),
  match: () => import("./match.ts"),
  season: () => import("./season.ts"),
  sheet: () => import("./sheet.ts"),
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(benchmarks)) {
  if (!Object.hasOwn(benchmarks, name)) {
    throw new Error(`Unknown benchmark ${name}: use ${Object.keys(benchmarks).join(" or ")}`);
  }
  await benchmarks[name as keyof typeof benchmarks]();
}
