"""The answer to each query must be a valid value of the type that the header declares for it."""

from suites.info import layout
from suites.info.asking import FILL, judge
from suites.info.cases import for_each_query
from ur_conformance.testing import Rule, installed_spec

SIZE_FITS = Rule("info.type.size", "The size that a query reports fits its declared type.")
STRING_TERMINATED = Rule("info.type.string", "A string answer has a null terminator, and no text after it.")
VALUES_DECLARED = Rule(
    "info.type.values", "Booleans, enums and flags hold only declared values, in structs and arrays too."
)


def is_well_sized(probe):
    return probe.answered and probe.fits_type


@for_each_query()
def test_size_fits_the_type(session, case):
    query = case.query

    def findings(probe):
        if probe.sized.size is None:
            yield "no size"
        elif not probe.fits_type:
            yield "another size" if query.array and probe.size else f"{probe.sized.size} bytes"

    declared = f"{query.type}[{query.length or ''}]" if query.array else query.type
    judge(SIZE_FITS, session, case, findings, expected=f"the size of {declared}")


@for_each_query(lambda case: case.is_text)
def test_string_is_terminated(session, case):
    def findings(probe):
        _, terminator, rest = probe.exact.answer.partition(b"\0")
        if not terminator:
            yield "no terminator"
        elif rest.strip(bytes([0, FILL])):
            yield "text after the terminator"

    judge(STRING_TERMINATED, session, case, findings, expected="a terminated string", only=is_well_sized)


@for_each_query(lambda case: layout.has_listed_values(installed_spec(), case.query.type))
def test_values_are_declared(session, case):
    def findings(probe):
        for type, value, _ in layout.scalars(probe.runtime, case.query.type, probe.exact.answer):
            if not layout.is_declared(probe.runtime.spec, type, value):
                yield f"{type} {value:#x}"

    def is_written(probe):
        return is_well_sized(probe) and not probe.unwritten()

    judge(VALUES_DECLARED, session, case, findings, expected="declared values", only=is_written)
