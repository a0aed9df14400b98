Feature: Rule strings
  A rule is read however people write it, and is spelled back as Golly would. A rule of another
  family is refused by name, and is never run as something else.

  Scenario Outline: Spellings
    Then the rule "<written>" is spelled "<canonical>"

    Examples:
      | written              | canonical    |
      | B3/S23               | B3/S23       |
      | b36s23               | B36/S23      |
      | S245/B368            | B368/S245    |
      | 23/36                | B36/S23      |
      | B2/S                 | B2/S         |
      | B234                 | B234/S       |
      | B3_S32               | B3/S23       |
      | B3 / S23             | B3/S23       |
      | Life                 | B3/S23       |
      | Conway's Life        | B3/S23       |
      | LifeHistory          | B3/S23       |
      | HighLife             | B36/S23      |
      | seeds                | B2/S         |
      | Day & Night          | B3678/S34678 |
      | B2-a/S12             | B2-a/S12     |
      | B2cekin/S1ce2        | B2-a/S12     |
      | B4-ceaiknj/S         | B4qrtwyz/S   |
      | 345/2/4              | 345/2/4      |
      | B2/S/C3              | /2/3         |
      | g4b2s345             | 345/2/4      |
      | Brian's Brain        | /2/3         |
      | 23/3/2               | B3/S23       |

  Scenario Outline: Bounds
    Then the rule "<written>" names a grid of <width> × <height> whose edges are "<edges>"

    Examples:
      | written         | width | height | edges |
      | B3/S23:T30,20   | 30    | 20     | wrap  |
      | B3/S23:P30,20   | 30    | 20     | dead  |
      | b3s23:t30       | 30    | 30     | wrap  |
      | Life:T0,68      | 0     | 68     | wrap  |
      | /2/3:P5,0       | 5     | 0      | dead  |
      | B3/S23:T30+0,20 | 30    | 20     | wrap  |

  Scenario Outline: Other families and surfaces
    Then the rule "<written>" is refused as UNSUPPORTED_RULE, for "<reason>"

    Examples:
      | written                     | reason           |
      | R5,C0,M1,S34..58,B34..45,NM | Larger than Life |
      | WireWorld                   | rule table       |
      | Banks-I                     | rule table       |
      | constructor                 | unknown name     |
      | B2/S34H                     | hexagonal        |
      | B2/S013V                    | von Neumann      |
      | B4/S345L                    | triangular       |
      | W30                         | one-dimensional  |
      | MAPARYXfhZofugWaH7oaIDogBZo | MAP              |
      | /02/3                       | B0               |
      | B3/S23:K40*,20              | Klein bottle     |
      | B3/S23:C40,20               | cross-surface    |
      | B3/S23:S30                  | sphere           |
      | B3/S23:T30+7,20             | shifted torus    |

  Scenario Outline: Text that is no rule
    Then the rule "<written>" is refused as INVALID_RULE, for "<reason>"

    Examples:
      | written     | reason                |
      | B9/S23      | at most 8 neighbours  |
      | B2z/S       | it takes aceikn       |
      | B0c/S       | it takes no letter    |
      | B2-/S       | cannot take           |
      | B22a/S      | write 2 once          |
      | 23          | such as B3/S23        |
      | B3/S23/B4   | such as B3/S23        |
      | /2/257      | 2 to 256 states       |
      | /2/1        | 2 to 256 states       |
      | B3/S23:X5   | :T30,20 for a torus   |
      | B3/S23:T-5  | :T30,20 for a torus   |
