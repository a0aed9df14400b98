Feature: Strategies
  Always SUPER nearly always loses, but one well-timed sprint beats always NORMAL.

  Scenario Outline: <first> against <second>
    Given a new race
    Then with the strategies "<first>, <second>" Alice wins <share> races in 100

    Examples:
      | first   | second | share |
      | normal  | normal | 66    |
      | super   | normal | 6     |
      | optimal | normal | 86    |

  Scenario: Far from the line, the advice is to take no damage
    Given a new race
    Then the advice is NORMAL

  Scenario: Behind a rival who is about to win, the advice is to sprint
    Given Alice is at 6 with 0 damage
    And Bob is at 9 with 0 damage
    Then the advice is SUPER

  Scenario: When both speeds are as good, the advice is to take no damage
    Given Alice is at 9 with 0 damage
    Then the advice is NORMAL

  Scenario: The optimal racer never waits, even with no hope
    Given Alice is at 0 with 2 damage
    Then the advice is SUPER

  Scenario: Always-NORMAL racers with 2 damage never move again
    Given Alice is at 4 with 2 damage
    And Bob is at 9 with 3 damage
    Then with the strategies "normal, normal" the race is stalled, and nobody wins
