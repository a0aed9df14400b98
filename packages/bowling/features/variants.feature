Feature: Variants

  Scenario Outline: World scoring settles each frame by itself, and has no fill balls
    Given a game of "world"
    When the sheet reads "<line>"
    Then the score is <score>

    Examples:
      | line                          | score |
      | 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ 9/ | 190   |
      | X X X 72 8/ F9 X 7/ 9- X      | 212   |
      | X X X X X X X X X X           | 300   |

  Scenario Outline: In no-tap, nine on a first ball is a strike
    Given a game of "no-tap"
    When the sheet reads "<line>"
    Then the score is <score>

    Examples:
      | line                          | score |
      | 9 9 9 9 9 9 9 9 9 9 9 9       | 300   |
      | 9 72 -- -- -- -- -- -- -- --  | 28    |
      | -9 F9 -- -- -- -- -- -- -- -- | 18    |

  Scenario Outline: Candlepin and duckpin have three balls, and ten in three earns no bonus
    Given a game of "<variant>"
    When the sheet reads "<line>"
    Then the score is <score>

    Examples:
      | variant   | line                                    | score |
      | candlepin | 721 721 721 721 721 721 721 721 721 721 | 100   |
      | duckpin   | 721 721 721 721 721 721 721 721 721 721 | 100   |
      | candlepin | X 7/ 532 333 333 333 333 333 333 333    | 108   |
      | duckpin   | X 7/ 532 333 333 333 333 333 333 333    | 108   |
      | candlepin | 72X --X 5-- --- --- --- --- --- --- --- | 25    |

  Scenario Outline: Five-pin has pins worth 2, 3, 5, 3 and 2, and a foul costs 15
    Given a game of "five-pin"
    When the sheet reads "<line>"
    Then the score is <score>

    Examples:
      | line                                      | score |
      | X X X X X X X X X XXX                     | 450   |
      | X X X X X X X X X XXX*                    | 435   |
      | X 13/ 1032 --- --- --- --- --- --- ---    | 70    |
      | 555 555 555 555 555 555 555 555 555 F5*5  | 115   |

  Scenario Outline: A five-pin count must be made of pins that are standing
    Given a game of "five-pin"
    When the balls are <balls>
    Then it is refused with INVALID_BALL

    Examples:
      | balls   |
      | 1       |
      | 14      |
      | 4, 2    |
      | 3, 3, 3 |
