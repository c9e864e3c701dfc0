"""The table of calls: one row for each function, which says how to call it and what shows that it worked.

`row` defines a row, and `arguments` derives what a row leaves out. The other modules hold the rows.
`CallRig` makes the calls. The modules `kinds`, `commands` and `scenarios` are views of this table.
"""

from ur_bindings.spec import Function
from ur_conformance.testing.recipes import enqueue, extensions, objects, programs
from ur_conformance.testing.recipes.row import Recipe

RECIPES = objects.ROWS | programs.ROWS | enqueue.ROWS | enqueue.INDIRECT_ROWS | extensions.ROWS


def recipe_of(function: Function) -> Recipe:
    """Return the function's row. An experimental function needs no row if the usual arguments suit it."""
    if function.name not in RECIPES and not function.experimental:
        raise LookupError(f"{function.name} has no row in the table of calls: add one to {__name__}")
    return RECIPES.get(function.name, Recipe())
