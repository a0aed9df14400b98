Feature: A match
  Two players throw until the match's ending is reached. Only a match of so many rounds counts draws.

  Scenario Outline: <ending> <length>, after <rounds>
    Given Alice and Bob play a match with <ending> <length>
    When Alice's rounds go "<rounds>"
    Then the score is <alice> to <bob> with <draws> drawn
    And the match is "<state>"

    Examples:
      | ending  | length | rounds            | alice | bob | draws | state        |
      | firstTo | 3      | win draw loss win | 2     | 1   | 1     | still going  |
      | firstTo | 2      | loss win loss     | 1     | 2   | 0     | won by Bob   |
      | bestOf  | 3      | draw draw draw    | 0     | 0   | 3     | still going  |
      | bestOf  | 3      | win win           | 2     | 0   | 0     | won by Alice |
      | bestOf  | 5      | win win loss loss | 2     | 2   | 0     | still going  |
      | bestOf  | 1      | draw loss         | 0     | 1   | 1     | won by Bob   |
      | rounds  | 3      | win win           | 2     | 0   | 0     | still going  |
      | rounds  | 3      | draw win draw     | 1     | 0   | 2     | won by Alice |
      | rounds  | 2      | win loss          | 1     | 1   | 0     | level        |

  Scenario: With no ending, a match goes on
    Given Alice and Bob play an endless match
    When Alice's rounds go "win win win win win win"
    Then the match is "still going"

  Scenario: A round after the end is refused
    Given Alice and Bob play a match with firstTo 1
    When Alice's rounds go "win loss"
    Then it is refused with MATCH_OVER, saying "Round 2 cannot be played: the match ended 1–0"
    And the score is 1 to 0 with 0 drawn

  Scenario: Undo reopens a finished match
    Given Alice and Bob play a match with bestOf 3
    When Alice's rounds go "win draw win"
    And the last move is taken back
    Then the score is 1 to 0 with 1 drawn
    And the match is "still going"

  Scenario: A saved match carries on
    Given Alice and Bob play a match with bestOf 3
    When Alice's rounds go "loss draw"
    And the match is saved and opened again
    And Alice's rounds go "loss"
    Then the match is "won by Bob"

  Scenario: Whoever resigns loses, even when ahead
    Given Alice and Bob play a match with bestOf 5
    When Alice's rounds go "win win"
    And Alice resigns
    And the match is saved and opened again
    Then the match is "won by Bob"
    And the score is 2 to 0 with 0 drawn

  Scenario: Undo takes back a resignation, and no round with it
    Given Alice and Bob play an endless match
    When Alice's rounds go "win"
    And Bob resigns
    And the last move is taken back
    Then the match is "still going"
    And the score is 1 to 0 with 0 drawn

  Scenario: No round follows a resignation
    Given Alice and Bob play an endless match
    When Bob resigns
    And Alice's rounds go "win"
    Then it is refused with MATCH_OVER, saying "has resigned"

  Scenario: A finished match cannot be resigned
    Given Alice and Bob play a match with firstTo 1
    When Alice's rounds go "win"
    And Alice resigns
    Then it is refused with MATCH_OVER, saying "cannot resign: the match ended 1–0"

  Scenario: Only a player can resign
    Given Alice and Bob play an endless match
    When Carol resigns
    Then it is refused with INVALID_ARGUMENT, saying "is not in this match"
