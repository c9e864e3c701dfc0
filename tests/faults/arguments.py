"""Faults that change what a call is given, or what it gives back."""

from tests.faults.kit import around

LAUNCH = "urEnqueueKernelLaunchWithArgsExp"


def before(function, change):
    """`change(arguments, ffi)` runs before each call."""

    def wrapper(real, arguments, runtime):
        change(arguments, runtime.ffi)
        return real()

    return around(function, wrapper)


def after(function, change):
    """`change(arguments, ffi)` runs after each call."""

    def wrapper(real, arguments, runtime):
        result = real()
        change(arguments, runtime.ffi)
        return result

    return around(function, wrapper)


def nulling(function, name):
    return before(function, lambda arguments, ffi: arguments.update({name: ffi.NULL}))


def storing(function, name, value):
    """The first element of an output is overwritten."""

    def store(arguments, ffi):
        arguments[name][0] = ffi.cast(ffi.typeof(arguments[name]).item, value)

    return after(function, store)


def failing_with(function, result):
    """The function does its work, and gives this result in place of any error."""
    return around(function, lambda real, arguments, runtime: result if real() else "SUCCESS")


def on_argument(index, change):
    """`change(argument, ffi)` is applied to one argument of each launch."""
    return before(LAUNCH, lambda arguments, ffi: change(arguments["pArgs"][index], ffi))


def flip_value(argument, ffi):
    ffi.cast("uint8_t *", argument.value.value)[0] ^= 1
