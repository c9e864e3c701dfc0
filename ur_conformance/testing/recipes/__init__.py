"""The table of calls: one row for each UR function, which says how to call it and what shows that it worked.

The module `row` defines a row, and the other modules hold the rows. `CallRig` makes the calls.
The modules `kinds`, `commands` and `scenarios` are views of this table.

A call's argument comes from the first of these that has it:
1. the function's row;
2. USUAL, by the name of the parameter;
3. for a handle that the header requires, the rig's object of that type;
4. the bindings, which fill in counts, flags, outputs and optional pointers.
"""

from typing import Any

from ur_bindings import Handle, HeaderMismatch
from ur_bindings.spec import Function
from ur_conformance.testing.operands import ORIGIN
from ur_conformance.testing.recipes import enqueue, extensions, objects, programs
from ur_conformance.testing.recipes.row import Arguments, Recipe, the

RECIPES = objects.ROWS | programs.ROWS | enqueue.ROWS | enqueue.INDIRECT_ROWS | extensions.ROWS
# Each key lists the names of the parameters that take its value.
_USUAL: dict[str, Any] = {
    "hDevice": the("Device"),
    "phDevices": lambda rig: [rig.device],
    "offset srcOffset dstOffset alignment rowPitch slicePitch": 0,
    "origin srcOrigin dstOrigin bufferOrigin hostOrigin bufferOffset hostOffset": ORIGIN,
    # A region is two rows of eight bytes.
    "region": (8, 2, 1),
    "width pitch srcPitch dstPitch srcRowPitch dstRowPitch bufferRowPitch hostRowPitch": 8,
    "height": 2,
    "srcSlicePitch dstSlicePitch bufferSlicePitch hostSlicePitch": 16,
    "pPattern": enqueue.PATTERN,
    "patternSize": len(enqueue.PATTERN),
    "advice": "DEFAULT",
    "workDim numWorkDim": 1,
    "pGlobalWorkSize pLocalWorkSize": [1],
    "pGlobalWorkOffset": [0],
    "dynamicSharedMemorySize": 0,
    **extensions.USUAL,
}
USUAL = {name: value for names, value in _USUAL.items() for name in names.split()}
# The word for each handle type in function names, such as `USMPool` for ur_usm_pool_handle_t.
_STEMS = {f"ur{kind.stem.lower()}handlet": kind.stem for kind in Handle.__subclasses__()}


def recipe_of(name: str) -> Recipe:
    """Return a UR function's row in the table of calls. One in WITHOUT_ROW gets a default row."""
    if name not in RECIPES and name not in extensions.WITHOUT_ROW:
        raise HeaderMismatch(name, f"{name} has no row in the table of calls: add one to {__name__}")
    return RECIPES.get(name, Recipe())


def arguments_of(function: Function, row: Recipe) -> Arguments:
    """Return a call's arguments in the header's order, without those that the bindings fill in."""
    arguments = {}
    for parameter in function.parameters:
        name, is_result = parameter.name, parameter.output and parameter.type != "void *"
        if name in row.arguments:
            arguments[name] = row.arguments[name]
        elif name in USUAL and not is_result:
            arguments[name] = USUAL[name]
        elif not parameter.optional and (stem := _STEMS.get(parameter.type.replace("_", ""))):
            arguments[name] = the(stem)
    return arguments
