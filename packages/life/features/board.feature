Feature: Life on a board
  A cell has eight neighbours. Two live ones leave it as it is, three make it alive, and any other
  number leaves it dead. Cells are written as in an RLE file, and every scenario runs on both
  backends.

  Scenario Outline: The number of live neighbours decides
    Given a 9 × 9 board with "<cells>" at 3, 3
    When the board runs 1 generation
    Then the board's cell 4, 4 is <state>

    Examples:
      | cells      | state   | because                      |
      | $bo!       | dead    | it had no neighbour          |
      | o$bo!      | dead    | it had one                   |
      | obo$bo!    | older   | it had two, and was alive    |
      | obo!       | dead    | it had two, and was dead     |
      | 3o$bo!     | older   | it had three, and was alive  |
      | 3o!        | newborn | it had three, and was dead   |
      | 3o$2o!     | dead    | it had four                  |
      | 3o$obo$o!  | dead    | it had six                   |
      | 3o$3o$3o!  | dead    | it had eight                 |

  Scenario: A planted cell is newborn, and older once it has lived through a generation
    Given a 6 × 6 board with "2o$2o!" at 2, 2
    Then the board's cell 2, 2 is newborn
    When the board runs 1 generation
    Then the board's cell 2, 2 is older

  Scenario Outline: Small starts
    Given a <side> × <side> board with "<cells>" at <at>, <at>
    When the board runs <before> generations
    Then the board does not have <population> cells
    When the board runs 1 generation
    Then the board has <population> cells

    Examples:
      | start                        | cells          | side | at   | before | population |
      | a block and a cell beside it | 3o$2o!         | 20   | 8    | 3      | 0          |
      | R-pentomino                  | b2o$2o$bo!     | 700  | 350  | 1102   | 116        |
      | diehard                      | 6bo$2o$bo3b3o! | 60   | 26   | 129    | 0          |

  Scenario: One more cell turns a beehive into four
    Given a 40 × 40 board with "3o$o2bo$b2o!" at 18, 18
    When the board runs 17 generations
    Then the board has 24 cells
    And the board repeats after 1 generation

  Scenario: One more cell turns a blinker into four
    Given a 40 × 40 board with "bo$3o!" at 18, 18
    When the board runs 9 generations
    Then the board has 12 cells
    And the board repeats after 2 generations

  Scenario: A glider moves one cell down and right in four generations
    Given an 8 × 6 board with "bo$2bo$3o!" at 1, 1
    When the board runs 4 generations
    Then the board holds only "bo$2bo$3o!" at 2, 2

  Scenario: A board wraps both ways unless told otherwise
    Given an 8 × 6 board with "bo$2bo$3o!" at 1, 1
    When the board runs 96 generations
    Then the board holds only "bo$2bo$3o!" at 1, 1

  Scenario Outline: A blinker at the edge
    Given the board's rule is "B3/S23<bounds>"
    And an 8 × 6 board with "o$o$o!" at 0, 1
    When the board runs 1 generation
    Then the board has <population> cells

    Examples:
      | bounds | population |
      | :T8,6  | 3          |
      | :P8,6  | 2          |

  Scenario: Under Seeds no cell survives, and two neighbours give birth
    Given the board's rule is "B2/S"
    And a 9 × 9 board with "2o!" at 3, 4
    When the board runs 1 generation
    Then the board holds only "2o2$2o!" at 3, 3

  Scenario: Hensel's letters tell arrangements of neighbours apart
    Given the board's rule is "B2-a/S"
    And a 12 × 9 board with "2o4bobo!" at 1, 4
    When the board runs 1 generation
    Then the board holds only "o$o$o!" at 8, 3

  Scenario: Under Generations a cell that does not survive is dying before it is dead
    Given the board's rule is "/2/3"
    And a 9 × 9 board with "2o!" at 3, 4
    When the board runs 1 generation
    Then the board holds only "2o2$2o!" at 3, 3
    And the board's cell 3, 4 is dying
    And the board has 6 cells
    When the board runs 1 generation
    Then the board's cell 3, 4 is dead

  Scenario: Under B0 a board holds the true cells
    Given the board's rule is "B0/S"
    And an 8 × 8 board with "b!" at 0, 0
    When the board runs 1 generation
    Then the board has 64 cells
    When the board runs 1 generation
    Then the board has 0 cells

  Scenario Outline: A soup has exactly its density
    Given an 81 × 50 board with "b!" at 0, 0
    When the board is filled at the density "<density>"
    Then the board has <population> cells

    Examples:
      | density | population |
      | sparse  | 608        |
      | normal  | 1215       |
      | dense   | 2025       |
