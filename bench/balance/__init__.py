"""Which ways of playing win, among modelled people. docs/balance.md has the method."""
