"""The pace model: how long games take with modelled people. docs/pace.md has the method."""
