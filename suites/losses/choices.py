"""Judges whether each choice of an option or a setting reaches the driver."""

from suites.losses.effects import Effect


def judge(rule, *sets, shortcomings=(), are_hints=True, judges=""):
    """Judge sets of choices. Each maps a choice to its Effect, or to something else if the work failed.

    An adapter may come to ignore a hint that it has refused, but not a choice that changes the result.
    """
    __tracebackhide__ = True
    shortcomings, merits = [*shortcomings], {}
    for effects in sets:
        seen = []
        for choice, effect in effects.items():
            if works := isinstance(effect, Effect):
                merits[f"with {choice}, the adapter"] = effect.settings()
                merits[choice] = effect.changes_from(next(filter(None, seen), effect))
            else:
                shortcomings.append(f"{choice} does not work")
            if seen and (not works or any(each and each.texts == effect.texts for each in seen)):
                shortcomings.append(f"{choice} has no effect on the driver")
                shortcomings += [f"{choice} is accepted but ignored"] * (works and not are_hints)
            seen.append(works and effect)
    rule.expect_no_loss(shortcomings, merits, judges)
