import { show } from "@parlour/kit";
import { RpslsError } from "./error.ts";
import { parseWeapon } from "./play.ts";
import type { Choice, WeaponName } from "./rule-sets.ts";
import type { Rules } from "./rulebook.ts";

const SALT_BYTES = 16;
const COMMITMENT = /^[0-9a-f]{64}$/i;
const SECRET = /^rpsls1:[0-9a-f]{32}:(.{1,32})$/su;

/** A throw that is fixed but not yet shown. */
export interface SealedThrow {
  /** Show this now: the SHA-256 of the secret's UTF-8 bytes, as 64 hex digits. */
  readonly commitment: string;
  /** Keep this until both have committed: `rpsls1:`, 32 hex digits of salt, `:`, the name. */
  readonly secret: string;
}

/** The little that is used of the platform, which the engine's types otherwise leave out. */
interface Platform {
  readonly TextEncoder: new () => { encode(text: string): Uint8Array };
  readonly crypto?: {
    getRandomValues(bytes: Uint8Array): Uint8Array;
    readonly subtle?: { digest(algorithm: string, bytes: Uint8Array): Promise<ArrayBuffer> };
  };
}

const hex = (bytes: Uint8Array) =>
  Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

function webCrypto() {
  const { crypto, TextEncoder } = globalThis as unknown as Platform;
  const subtle = crypto?.subtle;
  if (!subtle) {
    const message = "Commitments need WebCrypto, which a browser has only on https and localhost";
    throw new RpslsError("NO_WEBCRYPTO", message);
  }
  return {
    salt: () => hex(crypto.getRandomValues(new Uint8Array(SALT_BYTES))),
    hash: async (text: string) =>
      hex(new Uint8Array(await subtle.digest("SHA-256", new TextEncoder().encode(text)))),
  };
}

/** Fixes a throw without showing it, so that two strangers can throw one after the other. */
export function commit<Weapon extends string = WeaponName, Emoji extends string = Choice>(
  weapon: NoInfer<Weapon | Emoji>,
  rules?: Rules<Weapon, Emoji>,
): Promise<SealedThrow>;
export async function commit(weapon: string, rules?: Rules): Promise<SealedThrow> {
  const name = parseWeapon(weapon, rules);
  const { salt, hash } = webCrypto();
  const secret = `rpsls1:${salt()}:${name}`;
  return { commitment: await hash(secret), secret };
}

/**
 * Opens a commitment and gives the name of its weapon.
 *
 * @throws `INVALID_COMMITMENT` if either text is malformed or they do not belong together.
 */
export function reveal<Weapon extends string = WeaponName>(
  commitment: string,
  secret: string,
  rules?: Rules<Weapon>,
): Promise<NoInfer<Weapon>>;
export async function reveal(commitment: unknown, secret: unknown, rules?: Rules): Promise<string> {
  const invalid = (message: string) => new RpslsError("INVALID_COMMITMENT", message);
  if (typeof commitment !== "string" || !COMMITMENT.test(commitment.trim())) {
    throw invalid(`A commitment is 64 hex digits, not ${show(commitment)}`);
  }
  const [text, name] = (typeof secret === "string" ? SECRET.exec(secret.trim()) : null) ?? [];
  if (text === undefined || name === undefined) {
    throw invalid(`A secret reads rpsls1:<32 hex digits>:<weapon>, not ${show(secret)}`);
  }
  if ((await webCrypto().hash(text)) !== commitment.trim().toLowerCase()) {
    throw invalid("The secret does not open this commitment: one of them has been changed");
  }
  return parseWeapon(name, rules);
}
