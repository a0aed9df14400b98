import { checkInteger, isRecord, readSave, show, writeSave, type SaveFormat } from "@parlour/kit";
import { RpslsError } from "./error.ts";
import { MAX_ROUNDS } from "./match-options.ts";
import { createMatch, playedRounds, playRound, resign } from "./match.ts";
import type { Match } from "./match-state.ts";
import { classic, rpsls } from "./rule-sets.ts";
import type { Rules } from "./rulebook.ts";

// The longest save is a million rounds between two weapons named with 32 quotation marks.
const FORMAT: SaveFormat = { game: "rpsls", version: 2, maxLength: 140_000_000, Fault: RpslsError };

/** The built-in rule sets are saved by name, which keeps a save short enough for a link. */
const builtIn = (): [string, Rules][] => Object.entries({ rpsls, classic });

/** A match as JSON text, for {@link deserialize}. */
export function serialize(match: Match): string {
  const actions = playedRounds(match).map((round) => round.throws);
  const { rules } = match.options;
  const text = JSON.stringify(rules);
  const name = builtIn().find(([, known]) => JSON.stringify(known) === text)?.[0];
  const options = { ...match.options, rules: name ?? rules };
  // Version 2 adds only the resignation, so a match without one stays open to older releases.
  return match.resigned === undefined
    ? writeSave({ ...FORMAT, version: 1 }, options, actions)
    : writeSave(FORMAT, options, [...actions, { resign: match.resigned }]);
}

const isResignation = (action: unknown): action is { resign: 0 | 1 } =>
  isRecord(action) && "resign" in action;

function replayAction(match: Match, action: unknown, index: number): Match {
  if (isResignation(action)) return resign(match, action.resign);
  if (!Array.isArray(action) || action.length !== 2) {
    const message = `Round ${index + 1} must be a list of two weapons, not ${show(action)}`;
    throw new RpslsError("INVALID_ARGUMENT", message);
  }
  return playRound(match, action[0] as string, action[1] as string);
}

/**
 * Opens a save by replaying it through the rules.
 *
 * @throws `INVALID_SAVE` or `NEWER_SAVE`.
 */
export function deserialize(text: string): Match {
  return readSave(FORMAT, text, (options, actions) => {
    const rounds = actions.length - Number(isResignation(actions.at(-1)));
    checkInteger(RpslsError, "The number of rounds", rounds, 0, MAX_ROUNDS);
    const rules = builtIn().find(([name]) => name === options.rules)?.[1] ?? options.rules;
    return actions.reduce(replayAction, createMatch({ ...options, rules: rules as Rules }));
  });
}
