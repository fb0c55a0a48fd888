"""Calling the pages' own modules from a test."""

from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from cheatparty.web.assets import Assets
from tools.build import pages


@cache
def exposed_assets():
    with TemporaryDirectory() as folder:
        pages.vite(Path(__file__).with_name("modules.config.js"), f"--outDir={folder}")
        return Assets(Path(folder))


def run(page, modules, function, argument=None):
    """`function` is JavaScript. It is given the exports of Preact and `modules`, then `argument`.

    The page must have been opened after `stage.expose()`.
    """
    script = f"""([paths, argument]) => {{
      const load = (path) => modules[`/${{path}}.ts`] ?? modules[`/${{path}}.tsx`];
      return ({function})(Object.assign({{}}, modules.preact, ...paths.map(load)), argument);
    }}"""
    return page.evaluate(script, [modules, argument])
