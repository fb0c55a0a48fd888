// Written by tools/generate.py from the Python source. Change that, and run it again.

export const RULE_CHOICES = {"order": ["up", "down", "near", "same"], "lead": ["next", "winner"], "max_cards": [0, 1, 2, 3, 4, 5, 6, 7, 8], "passing": [false, true], "jokers": [false, true], "decks": ["auto", 1, 2], "ending": ["first", "places"], "call": ["cheat", "doubt", "bluff", "bs"], "challenge_s": [2, 3, 4, 5, 6, 8, 10, 15, 20, 30], "reveal_s": [0, 1, 2, 3, 4, 5, 6, 8, 10], "turn_s": [0, 10, 15, 20, 30, 45, 60, 90, 120], "bot_s": [0, 0.5, 1, 1.5, 2, 3, 4, 5], "protected_s": [1.5, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30], "payback": [0, 1, 2, 3], "pickup": [0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], "game": ["shed", "showdown"]};
export const PRESETS = ["classic", "british", "bluff", "payback", "showdown"] as const;
export const PACES = {"family": {"challenge_s": 8, "protected_s": 8, "reveal_s": 6, "bot_s": 2}, "normal": {"challenge_s": 5, "protected_s": 3, "reveal_s": 4, "bot_s": 1.5}, "party": {"challenge_s": 4, "protected_s": 2, "reveal_s": 3, "bot_s": 1}} as const;
export const LEVELS = ["rookie", "regular", "steady", "shark"] as const;
export const CAST = [{"who": "pip", "name": "Pip", "character": "mouse", "level": "rookie"}, {"who": "lulu", "name": "Lulu", "character": "frog", "level": "rookie"}, {"who": "brutus", "name": "Brutus", "character": "bull", "level": "regular"}, {"who": "bandit", "name": "Bandit", "character": "raccoon", "level": "regular"}, {"who": "truffle", "name": "Truffle", "character": "pig", "level": "regular"}, {"who": "minerva", "name": "Minerva", "character": "owl", "level": "steady"}, {"who": "finn", "name": "Finn", "character": "shark", "level": "shark"}] as const;
export const CHARACTERS = ["fox", "bear", "hare", "hen", "monkey", "shark", "owl", "frog", "pig", "raccoon", "bull", "mouse"] as const;
export const REACTIONS = ["laugh", "gasp", "suspicious", "clap", "angel", "cry"] as const;
export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"];
export const MAX_SEATS = 12;
export const CELEBRATION_MS = 8000;
export const MATCH_LIMITS = {"games": [2, 20], "minutes": [10, 300]} as const;
export const RECAP_MS = 30000;
export const PODIUM_MS = 12000;
export const AWARD_MS = 5000;
export const HONOURS_MS = 15000;
