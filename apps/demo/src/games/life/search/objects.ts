interface Named {
  readonly apgcode: string;
  readonly name: string | null | undefined;
}

const KINDS = [
  [/^xs(\d+)_.*/, "still life of $1 cells"],
  [/^xp(\d+)_.*/, "oscillator of period $1"],
  [/^xq(\d+)_.*/, "spaceship of period $1"],
  [/^yl.*/, "pattern that grows for ever"],
  [/^ov_.*/, "very large object"],
  [/^zz_.*/, "patch that does not settle"],
] as const;

/** Whether an object's apgcode spells its cells, so that it can be drawn. */
export const hasShape = ({ apgcode }: Named) => apgcode.startsWith("x");

export function nameOf({ name, apgcode }: Named): string {
  return name ?? KINDS.reduce((text, [code, words]) => text.replace(code, words), apgcode);
}
