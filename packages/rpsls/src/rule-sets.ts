import { defineRules } from "./define-rules.ts";
import type { Rules } from "./rulebook.ts";

/** The names of the five standard weapons. */
export type WeaponName = "rock" | "paper" | "scissors" | "lizard" | "spock";

/** The emoji of the five standard weapons. */
export type Choice = "🪨" | "📄" | "✂️" | "🦎" | "🖖";

/** Rock Paper Scissors Lizard Spock: the rules wherever none are given. */
export const rpsls: Rules<WeaponName, Choice> = /* @__PURE__ */ defineRules({
  weapons: ["rock", "paper", "scissors", "lizard", "spock"],
  beats: [
    ["rock", "crushes", "scissors"],
    ["rock", "crushes", "lizard"],
    ["paper", "covers", "rock"],
    ["paper", "disproves", "spock"],
    ["scissors", "cuts", "paper"],
    ["scissors", "decapitates", "lizard"],
    ["lizard", "poisons", "spock"],
    ["lizard", "eats", "paper"],
    ["spock", "vaporizes", "rock"],
    ["spock", "smashes", "scissors"],
  ],
  emoji: { rock: "🪨", paper: "📄", scissors: "✂️", lizard: "🦎", spock: "🖖" },
});

/** Rock Paper Scissors. */
export const classic: Rules<"rock" | "paper" | "scissors", "🪨" | "📄" | "✂️"> =
  /* @__PURE__ */ defineRules({
    weapons: ["rock", "paper", "scissors"],
    beats: [
      ["rock", "crushes", "scissors"],
      ["paper", "covers", "rock"],
      ["scissors", "cuts", "paper"],
    ],
    emoji: { rock: "🪨", paper: "📄", scissors: "✂️" },
  });
