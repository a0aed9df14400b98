import { globSync } from "tinyglobby";

// This runs before each feature, but an import defines its steps only once.
for (const steps of globSync("features/**/*steps.ts", { absolute: true })) await import(steps);
