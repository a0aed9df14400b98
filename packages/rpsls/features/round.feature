Feature: One round
  Each weapon beats two others and loses to two. The reason reads the same from either seat.

  Scenario Outline: <first> against <second>
    When "<first>" meets "<second>"
    Then the result is "<winner>", because "<reason>"

    Examples:
      | first | second | winner   | reason                      |
      | 🪨    | 🪨     | Draw     | same choice                 |
      | 🪨    | 📄     | Player 2 | paper covers rock           |
      | 🪨    | ✂️     | Player 1 | rock crushes scissors       |
      | 🪨    | 🦎     | Player 1 | rock crushes lizard         |
      | 🪨    | 🖖     | Player 2 | spock vaporizes rock        |
      | 📄    | 🪨     | Player 1 | paper covers rock           |
      | 📄    | 📄     | Draw     | same choice                 |
      | 📄    | ✂️     | Player 2 | scissors cuts paper         |
      | 📄    | 🦎     | Player 2 | lizard eats paper           |
      | 📄    | 🖖     | Player 1 | paper disproves spock       |
      | ✂️    | 🪨     | Player 2 | rock crushes scissors       |
      | ✂️    | 📄     | Player 1 | scissors cuts paper         |
      | ✂️    | ✂️     | Draw     | same choice                 |
      | ✂️    | 🦎     | Player 1 | scissors decapitates lizard |
      | ✂️    | 🖖     | Player 2 | spock smashes scissors      |
      | 🦎    | 🪨     | Player 2 | rock crushes lizard         |
      | 🦎    | 📄     | Player 1 | lizard eats paper           |
      | 🦎    | ✂️     | Player 2 | scissors decapitates lizard |
      | 🦎    | 🦎     | Draw     | same choice                 |
      | 🦎    | 🖖     | Player 1 | lizard poisons spock        |
      | 🖖    | 🪨     | Player 1 | spock vaporizes rock        |
      | 🖖    | 📄     | Player 2 | paper disproves spock       |
      | 🖖    | ✂️     | Player 1 | spock smashes scissors      |
      | 🖖    | 🦎     | Player 2 | lizard poisons spock        |
      | 🖖    | 🖖     | Draw     | same choice                 |

  Scenario: A name may have any letter case, and spaces around it
    When "  SPOCK " meets "Rock"
    Then the result is "Player 1", because "spock vaporizes rock"

  Scenario: An emoji may have a skin tone, or lack its variation selector
    When "✂" meets "🖖🏾"
    Then the result is "Player 2", because "spock smashes scissors"

  Scenario: Anything else is refused, with the list of weapons
    When "rock" meets "dynamite"
    Then it is refused with UNKNOWN_WEAPON, saying "use rock, paper, scissors, lizard, spock"

  Scenario: The classic game has no lizard
    Given the classic rules
    When "lizard" meets "paper"
    Then it is refused with UNKNOWN_WEAPON, saying "use rock, paper, scissors"
