Feature: Matches and leagues

  Scenario: Bowlers take a frame each in turn
    Given a match of "Ann, Bob"
    When the balls are 10, 7
    Then "Bob" is up in frame 1
    When the balls are 2
    Then "Ann" is up in frame 2

  Scenario: In Baker order a team's bowlers share one game
    Given a Baker team of "Ann, Bob, Cy"
    When the balls are 10, 7, 2
    Then "Cy" is up in frame 3
    When the balls are 10
    Then "Ann" is up in frame 4

  Scenario: An average drops the fraction
    Then the average of 180, 190, 187 is 185

  Scenario Outline: A handicap drops the fraction, and is never below 0
    Then an average of <average> gets <handicap> at <percent>% of 220

    Examples:
      | average | percent | handicap |
      | 185     | 90      | 31       |
      | 130     | 70      | 63       |
      | 230     | 90      | 0        |

  Scenario: Two points a game and one for the series, shared in a tie
    Then 800, 750, 790 against 780, 750, 820 is 3 to 4

  Scenario: Handicaps come from the weeks before, absence costs 10, and a vacancy scores 120
    Given the league's sheet
      | Week | Team  | Opponent | Bowler | Game 1 | Game 2 |
      | 1    | Owls  | Foxes    | Ann    | 150    | 151    |
      | 1    | Foxes | Owls     | Bob    | 200    | 200    |
      | 2    | Owls  | Foxes    | Ann    | absent | 190    |
      | 2    | Foxes | Owls     | Bob    | 180    | vacant |
    Then in week 1 "Owls" have 150, 151 with handicap, for 0 points
    And in week 2 "Owls" have 203, 253 with handicap, for 5 points
    And in week 2 "Foxes" have 198, 210 with handicap, for 0 points
