Feature: Commit and reveal
  A player shows a commitment first and its secret later, so strangers need not throw at once.

  Scenario: The secret opens the commitment
    Given a commitment to "🖖"
    When it is opened with its secret
    Then it shows "spock"

  Scenario: A player cannot change their mind
    Given a commitment to "spock"
    When it is opened with "rock" written into its secret
    Then it is refused with INVALID_COMMITMENT, saying "does not open this commitment"

  Scenario: Trying each weapon does not open it
    Given a commitment to "spock"
    Then committing to each weapon in turn never gives the same commitment
