"""The people whom the machine remembers between evenings, and their house's records."""
