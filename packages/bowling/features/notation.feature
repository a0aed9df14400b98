Feature: Notation

  Scenario Outline: The ways that people write one game
    When the sheet reads "<line>"
    Then it is written "X 7/ 9- X -8 8/ -6 X X X81"

    Examples:
      | line                                             |
      | X,7/,9-,X,-8,8/,-6,X,X,X81                       |
      | X7/9-X-88/-6XXX81                                |
      | X 7/ 9- X -8 8/ -6 X X X 8 1                     |
      | X 7 / 9 - X - 8 8 / - 6 X X X 8 1                |
      | X, 7 /, 9 -, X, - 8, 8 /, - 6, X, X, X 8 1       |
      | x 73 90 x G8 82 06 x x x81                       |
      | X 7/ 9– X —8 8/ −6 X X X81                       |
      | 10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1 |

  Scenario: Bars between frames, and two before the fill balls
    When the sheet reads "X|7/|9-|X|-8|8/|-6|X|X|X||81"
    Then the score is 167

  Scenario Outline: A split is kept
    When the sheet reads "X <frame> F9"
    Then it is written "X S8/ F9"

    Examples:
      | frame |
      | S8/   |
      | (8)/  |
      | ⑧/    |

  Scenario Outline: Nothing is guessed
    When the sheet reads "<line>"
    Then the refusal says "<message>"

    Examples:
      | line           | message                            |
      | X 10 7/        | write X or 1-                      |
      | X107/          | write X or 1-                      |
      | X 7 9- X       | Frame 2 has a ball missing         |
      | 9 1- 7/        | Frame 1 has a ball missing         |
      | 7 2, 9, 1 5    | Frame 2 has a ball missing         |
      | X 7/ X81       | Frame 4, ball 1: the frames run    |
      | ⑤⑥             | Frame 1, ball 2                    |
      | S9-            | only a first ball of 1 to 8        |
      | X /5           | / can only be the second ball      |
      | -X             | write / for a spare                |
      | X 7?           | is no mark                         |
