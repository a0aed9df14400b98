import type { Density } from "@parlour/life";
import { InvalidArgumentError } from "commander";

/** Far past any jump that could finish, and small enough to work out at once. */
const MAX_DIGITS = 10_000;

const DIGITS = /^(\d+|\d{1,3}([,_ ]\d{3})+)$/;
const SCIENTIFIC = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i;
const POWER = /^(\d+) ?(?:\^|\*\*) ?(\d+)$/;

/** Reads `1000`, `1,000`, `1e9`, `2.5e6` or `2^40`, exactly. */
export function generationCount(typed: string): bigint {
  const text = typed.trim();
  if (DIGITS.test(text)) return BigInt(text.replace(/\D/g, ""));
  const [, base, exponent] = POWER.exec(text) ?? [];
  if (base && exponent) return power(base, exponent);
  const [, whole, fraction = "", tens] = SCIENTIFIC.exec(text) ?? [];
  if (whole && tens) {
    const scaled = BigInt(whole + fraction) * power("10", tens);
    const divisor = 10n ** BigInt(fraction.length);
    if (scaled % divisor === 0n) return scaled / divisor;
  }
  throw new InvalidArgumentError("It must be a whole number, written like 1000, 1e9 or 2^40.");
}

function power(base: string, exponent: string): bigint {
  if (Math.log10(Math.max(2, Number(base))) * Number(exponent) > MAX_DIGITS) {
    throw new InvalidArgumentError(`It must have at most ${MAX_DIGITS} digits.`);
  }
  return BigInt(base) ** BigInt(exponent);
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Reads `80x50`, or `64` for a square. How large it may be is for the engine to say. */
export function boardSize(text: string): Size {
  const [, width, height = width] = /^([1-9]\d*)(?: ?[x×,] ?([1-9]\d*))?$/i.exec(text) ?? [];
  if (!width) throw new InvalidArgumentError("It must be a width and a height, like 80x50.");
  return { width: Number(width), height: Number(height) };
}

const DENSITY_NAMES = ["sparse", "normal", "dense"] as const;

/** Reads `sparse`, `normal`, `dense`, `0.35` or `35%`. */
export function density(text: string): Density {
  const name = DENSITY_NAMES.find((known) => known === text.toLowerCase());
  if (name) return name;
  const [, number, percent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
  const share = Number(number) / (percent ? 100 : 1);
  if (share <= 1) return share;
  throw new InvalidArgumentError("It must be sparse, normal, dense or a share, like 0.35 or 35%.");
}

const MAX_MEBIBYTES = 2048;

/** Reads `256`, `256M` or `2G`, as mebibytes. */
export function mebibytes(text: string): number {
  const [, number, unit = "M"] = /^(\d*\.?\d+) ?(?:([MG])(?:i?B)?)?$/i.exec(text) ?? [];
  const amount = Math.round(Number(number) * (unit.toUpperCase() === "G" ? 1024 : 1));
  if (amount >= 1 && amount <= MAX_MEBIBYTES) return amount;
  throw new InvalidArgumentError("It must be an amount of memory from 1M to 2G, like 256M.");
}
