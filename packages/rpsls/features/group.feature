Feature: Three or more throw at once
  A player is out if some thrown weapon beats theirs, unless that would put everyone out.

  Scenario Outline: <throws>
    When a group throws "<throws>"
    Then those who stay in threw "<survivors>"

    Examples:
      | throws                    | survivors           |
      | rock rock scissors        | rock rock           |
      | rock paper rock           | paper               |
      | rock paper scissors       | rock paper scissors |
      | spock spock spock         | spock spock spock   |
      | rock scissors lizard      | rock                |
      | paper spock rock paper    | paper paper         |
