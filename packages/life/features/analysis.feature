Feature: Learning what a pattern is

  Scenario Outline: The <name> comes back to its shape
    When I open the file "<file>"
    Then analysis finds a <kind> of period <period> that moves by <dx>, <dy>
    And analysis names it "<name>", with the apgcode "<apgcode>"

    Examples:
      | name | file | kind | period | dx | dy | apgcode |
      | block | 2o$2o! | still-life | 1 | 0 | 0 | xs4_33 |
      | beehive | b2o$o2bo$b2o! | still-life | 1 | 0 | 0 | xs6_696 |
      | blinker | 3o! | oscillator | 2 | 0 | 0 | xp2_7 |
      | pentadecathlon | 2bo4bo$2ob4ob2o$2bo4bo! | oscillator | 15 | 0 | 0 | xp15_4r4z4r4 |
      | glider | bo$2bo$3o! | spaceship | 4 | 1 | 1 | xq4_153 |
      | lightweight spaceship | bo2bo$o$o3bo$4o! | spaceship | 4 | -2 | 0 | xq4_6frc |

  Scenario Outline: <start> comes to an end
    When I open the file "<file>"
    Then analysis finds that it <end> at generation <generation> with <population> cells

    Examples:
      | start | file | end | generation | population |
      | Diehard | 6bo$2o$bo3b3o! | dies | 130 | 0 |
      | A beehive with a corner cell | 3o$o2bo$b2o! | settles | 17 | 24 |
      | A blinker with a side cell | bo$3o! | settles | 9 | 12 |
      | The R-pentomino | b2o$2o$bo! | settles | 1103 | 116 |
      | The acorn | bo$3bo$2o2b3o! | settles | 5206 | 633 |

  Scenario: A gun never settles, so it stays unknown
    When I open the file "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"
    Then analysis gives up when its budget of 3000 generations is spent
