"""The pace model: how long games take with modelled people. docs/balance.md has the method."""
