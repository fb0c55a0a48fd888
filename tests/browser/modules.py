"""Calling the pages' own modules from a test."""


def run(page, modules, function, argument=None):
    """`function` is JavaScript. It is given the exports of all `modules`, then `argument`.

    They share their state with the page only if it was opened after `stage.unbundle()`.
    """
    script = f"""async ([modules, argument]) => {{
      const load = (path) => import(document.body.dataset.assets + path);
      const exports = Object.assign({{}}, ...(await Promise.all(modules.map(load))));
      return ({function})(exports, argument);
    }}"""
    return page.evaluate(script, [modules, argument])
