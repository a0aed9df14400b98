Feature: Rule sets of one's own
  A rule set decides every pair of its weapons exactly once. It need not be balanced.

  Scenario: New weapons, with their own verbs
    Given the rules "water douses fire, fire burns sponge, sponge soaks water"
    When "fire" meets "water"
    Then the result is "Player 2", because "water douses fire"

  Scenario: An undecided pair is named
    Given the rules "water douses fire, fire burns sponge"
    Then it is refused with INVALID_RULES, saying "No rule decides water against sponge"

  Scenario: A pair decided twice is named
    Given the rules "water douses fire, fire boils water"
    Then it is refused with INVALID_RULES, saying "Rule 2 decides fire against water again"

  Scenario: Balanced rules give every weapon the same share
    Given balanced rules for "a b c d e f g"
    Then the equilibrium is "a b c d e f g" in equal shares, and nothing else

  Scenario: An even number of weapons cannot be balanced
    Given balanced rules for "a b c d"
    Then it is refused with INVALID_RULES, saying "an odd number of weapons, not 4"

  Scenario: A well makes rock useless
    Given the rules "rock crushes scissors, paper covers rock, scissors cuts paper, well drowns rock, well drowns scissors, paper covers well"
    Then the equilibrium is "paper scissors well" in equal shares, and nothing else
