Feature: The commentary
  One message says what just happened and who rolls next.

  Scenario: The welcome
    Given a new race
    Then the message is "Time to RACE! Alice rolls first!"

  Scenario Outline: After <speed> from <from> with <had> damage
    Given Alice is at <from> with <had> damage
    When Alice goes <speed> and rolls <roll>
    Then the message is "<message>"

    Examples:
      | from | had | speed  | roll | message                                                                                    |
      | 0    | 0   | NORMAL | 1    | Alice chose NORMAL speed, and rolled 1 and moved 1. Bob rolls next!                        |
      | 0    | 0   | SUPER  | 1    | Alice chose SUPER speed, and rolled 1 and moved 1. Alice now has 2 damage. Bob rolls next! |
      | 1    | 1   | NORMAL | 2    | Alice chose NORMAL speed, and rolled 2 and moved 1. Alice has 1 damage. Bob rolls next!    |
      | 1    | 1   | SUPER  | 2    | Alice chose SUPER speed, and rolled 2 and moved 1. Alice now has 3 damage. Bob rolls next! |
      | 5    | 5   | NORMAL | 1    | Alice chose NORMAL speed, and rolled 1 and moved 0. Alice has 5 damage. Bob rolls next!    |
      | 5    | 5   | SUPER  | 1    | Alice chose SUPER speed, and rolled 1 and moved 0. Alice CRASHED!!! Bob rolls next!        |
      | 9    | 0   | NORMAL | 1    | Alice wins the race! Congratulations!!!                                                    |
      | 9    | 0   | SUPER  | 1    | Alice wins the race! Congratulations!!!                                                    |

  Scenario: A SUPER turn that does no damage does not speak of any
    Given the house rule superDamage is 0
    When Alice goes SUPER and rolls 5
    Then the message is "Alice chose SUPER speed, and rolled 5 and moved 5. Bob rolls next!"
