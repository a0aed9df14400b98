Feature: Ten-pin scoring
  A game has ten frames. A strike earns the next two balls as a bonus, and a spare the next one.

  Scenario Outline: A whole game
    When the sheet reads "<line>"
    Then the score is <score>

    Examples:
      | line                               | score |
      | -- -- -- -- -- -- -- -- -- --      | 0     |
      | 45 45 45 45 45 45 45 45 45 45      | 90    |
      | 8/ -- -- -- -- -- -- -- -- --      | 10    |
      | 8/ 4- -- -- -- -- -- -- -- --      | 18    |
      | 8/ 2/ 5- -- -- -- -- -- -- --      | 32    |
      | X -- -- -- -- -- -- -- -- --       | 10    |
      | X 42 -- -- -- -- -- -- -- --       | 22    |
      | X X X 42 -- -- -- -- -- --         | 76    |
      | X 7/ 9- X -8 8/ -6 X X X81         | 167   |
      | X X X X X X X X X XXX              | 300   |

  Scenario Outline: The tenth frame has a third ball after a strike or a spare
    Given 9 frames of misses
    When the sheet goes on "<tenth>"
    Then the score is <score>

    Examples:
      | tenth | score |
      | 5/3   | 13    |
      | 5/X   | 20    |
      | X7-   | 17    |
      | X7/   | 20    |
      | XX4   | 24    |
      | XXX   | 30    |
      | XF/   | 20    |

  Scenario: The tenth frame's balls pay the ninth frame's bonus
    Given 8 frames of misses
    When the sheet goes on "X X72"
    Then the score is 46

  Scenario Outline: A tenth frame that cannot happen
    Given 9 frames of misses
    When the sheet goes on "<tenth>"
    Then it is refused with <code>

    Examples:
      | tenth | code         |
      | X56   | INVALID_BALL |
      | X6X   | INVALID_BALL |
      | --5   | GAME_OVER    |
      | 5/33  | GAME_OVER    |
      | X32-  | GAME_OVER    |

  Scenario Outline: A game has no score until its last ball
    Given 9 frames of misses
    When the sheet goes on "<tenth>"
    Then the game is unfinished

    Examples:
      | tenth |
      | 5     |
      | 5/    |
      | X     |
      | X5    |
      | XX    |

  Scenario: No more pins fall than are standing
    Given 4 frames of misses
    When the balls are 9, 7
    Then the refusal says "Frame 5, ball 2: 7 pins cannot fall, only 1 is standing"

  Scenario Outline: Ten pins after a foul or a miss are a spare
    When the sheet reads "<first> 5- -- -- -- -- -- -- -- --"
    Then frame 1 is a spare
    And the score is 20

    Examples:
      | first |
      | F/    |
      | -/    |

  Scenario: Running totals
    When the sheet reads "X X X 72 (8)/ F9 X 7/ 9- XX8"
    Then the totals are 30, 57, 76, 85, 95, 104, 124, 143, 152, 180

  Scenario: A frame waits for its bonus
    When the sheet reads "72 X X"
    Then the totals are 9
    And the total so far is 39, of a possible 279

  Scenario: Taking back a strike in the tenth frame
    Given 9 frames of misses
    When the balls are 10
    And the last ball is taken back
    Then frame 10, ball 1 is next, with 10 standing

  Scenario Outline: A split has the head pin down, and a gap
    Then the leave "<pins>" <verdict> a split

    Examples:
      | pins       | verdict |
      | 7-10       | is      |
      | 4-6        | is      |
      | 2-7        | is      |
      | 3-10       | is      |
      | 5-6        | is      |
      | 5-7        | is      |
      | 4-6-7-9-10 | is      |
      | 6-10       | is not  |
      | 2-8        | is not  |
      | 3-6-10     | is not  |
      | 2-4-5-8    | is not  |
      | 1-2-10     | is not  |
