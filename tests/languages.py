"""The manifest of languages, with what Unicode says of each one's plurals."""

import json
from typing import NamedTuple

from tools.build import ROOT, node

LOCALES = ROOT / "static" / "locales"
_ASK = """
const LANGUAGES = require("./static/locales/languages.json");
console.log(JSON.stringify(Object.entries(LANGUAGES).map(([tag, name]) => {
  const rules = new Intl.PluralRules(tag);
  const counted = Array.from({ length: 1001 }, (_, count) => rules.select(count));
  return [tag, name, ["other", ...counted], rules.resolvedOptions().pluralCategories];
})));
"""


class Language(NamedTuple):
    name: str
    needed_forms: set[str]  # French has one more for millions, which no game reaches.
    possible_forms: set[str]


def _manifest():
    arguments = ["--input-type=commonjs", "--eval", _ASK]
    done = node.run("node", arguments, cwd=ROOT, capture_output=True, check=True)
    return {
        tag: Language(name, set(needed), set(possible))
        for tag, name, needed, possible in json.loads(done.stdout)
    }


LANGUAGES = _manifest()
