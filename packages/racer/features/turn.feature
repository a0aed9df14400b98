Feature: One turn
  A racer chooses a speed and then rolls a die. The move is what the speed is worth on that roll,
  less the damage that the racer already had, and never less than nothing.

  Scenario Outline: <speed> from <from> with <had> damage, rolling <roll>
    Given Alice is at <from> with <had> damage
    When Alice goes <speed> and rolls <roll>
    Then the log shows a move of <move>
    And Alice ends at <to> with <has> damage
    And Alice has status "<status>"

    Examples:
      | from | had | speed  | roll | move | to | has | status  |
      # NORMAL is worth 1 on an odd roll and 2 on an even one
      | 0    | 0   | NORMAL | 1    | 1    | 1  | 0   | racing  |
      | 0    | 0   | NORMAL | 2    | 2    | 2  | 0   | racing  |
      | 0    | 0   | NORMAL | 3    | 1    | 1  | 0   | racing  |
      | 0    | 0   | NORMAL | 4    | 2    | 2  | 0   | racing  |
      | 0    | 0   | NORMAL | 5    | 1    | 1  | 0   | racing  |
      | 0    | 0   | NORMAL | 6    | 2    | 2  | 0   | racing  |
      # SUPER is worth the roll and adds 2 damage
      | 0    | 0   | SUPER  | 1    | 1    | 1  | 2   | racing  |
      | 0    | 0   | SUPER  | 2    | 2    | 2  | 2   | racing  |
      | 0    | 0   | SUPER  | 3    | 3    | 3  | 2   | racing  |
      | 0    | 0   | SUPER  | 4    | 4    | 4  | 2   | racing  |
      | 0    | 0   | SUPER  | 5    | 5    | 5  | 2   | racing  |
      | 0    | 0   | SUPER  | 6    | 6    | 6  | 2   | racing  |
      # Damage comes off a NORMAL move
      | 1    | 1   | NORMAL | 1    | 0    | 1  | 1   | racing  |
      | 1    | 1   | NORMAL | 2    | 1    | 2  | 1   | racing  |
      | 1    | 1   | NORMAL | 3    | 0    | 1  | 1   | racing  |
      | 1    | 1   | NORMAL | 4    | 1    | 2  | 1   | racing  |
      | 1    | 1   | NORMAL | 5    | 0    | 1  | 1   | racing  |
      | 1    | 1   | NORMAL | 6    | 1    | 2  | 1   | racing  |
      # A SUPER move loses only the damage held before the turn
      | 1    | 1   | SUPER  | 1    | 0    | 1  | 3   | racing  |
      | 1    | 1   | SUPER  | 2    | 1    | 2  | 3   | racing  |
      | 1    | 1   | SUPER  | 3    | 2    | 3  | 3   | racing  |
      | 1    | 1   | SUPER  | 4    | 3    | 4  | 3   | racing  |
      | 1    | 1   | SUPER  | 5    | 4    | 5  | 3   | racing  |
      | 1    | 1   | SUPER  | 6    | 5    | 6  | 3   | racing  |
      # With 2 damage or more NORMAL goes nowhere
      | 2    | 5   | NORMAL | 1    | 0    | 2  | 5   | racing  |
      | 2    | 5   | NORMAL | 2    | 0    | 2  | 5   | racing  |
      | 2    | 5   | NORMAL | 3    | 0    | 2  | 5   | racing  |
      | 2    | 5   | NORMAL | 4    | 0    | 2  | 5   | racing  |
      | 2    | 5   | NORMAL | 5    | 0    | 2  | 5   | racing  |
      | 2    | 5   | NORMAL | 6    | 0    | 2  | 5   | racing  |
      # Damage of 6 or more is a crash, and that turn's move still counts
      | 2    | 5   | SUPER  | 1    | 0    | 2  | 7   | crashed |
      | 2    | 5   | SUPER  | 2    | 0    | 2  | 7   | crashed |
      | 2    | 5   | SUPER  | 3    | 0    | 2  | 7   | crashed |
      | 2    | 5   | SUPER  | 4    | 0    | 2  | 7   | crashed |
      | 2    | 5   | SUPER  | 5    | 0    | 2  | 7   | crashed |
      | 2    | 5   | SUPER  | 6    | 1    | 3  | 7   | crashed |
      # The position stops at the line and the logged move does not
      | 9    | 0   | NORMAL | 1    | 1    | 10 | 0   | won     |
      | 9    | 0   | NORMAL | 2    | 2    | 10 | 0   | won     |
      | 9    | 0   | NORMAL | 3    | 1    | 10 | 0   | won     |
      | 9    | 0   | NORMAL | 4    | 2    | 10 | 0   | won     |
      | 9    | 0   | NORMAL | 5    | 1    | 10 | 0   | won     |
      | 9    | 0   | NORMAL | 6    | 2    | 10 | 0   | won     |
      # A SUPER win still takes its damage
      | 9    | 0   | SUPER  | 1    | 1    | 10 | 2   | won     |
      | 9    | 0   | SUPER  | 2    | 2    | 10 | 2   | won     |
      | 9    | 0   | SUPER  | 3    | 3    | 10 | 2   | won     |
      | 9    | 0   | SUPER  | 4    | 4    | 10 | 2   | won     |
      | 9    | 0   | SUPER  | 5    | 5    | 10 | 2   | won     |
      | 9    | 0   | SUPER  | 6    | 6    | 10 | 2   | won     |
