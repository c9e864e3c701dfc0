"""The least that makes the tracing layer trace: one XPTI subscriber that listens and does nothing."""

import ctypes
import os

from cffi import FFI

from ur_bindings import Install
from ur_conformance.testing import host_lacks, requires
from ur_conformance.testing.end_stop import load_callbacks

_CALL_BEGINS = 28


def subscribe_to_traces(install: Install) -> None:
    """Before the loader is opened, since it looks for the framework then."""
    dispatcher = install.library("libxptifw.so")
    requires(dispatcher, host_lacks("libxptifw.so, which the tracing layer needs"))
    ffi = FFI()
    ignore = ffi.callback("void(void)", lambda: None)

    @ffi.callback("void(unsigned, unsigned, char *, char *)")
    def listen(major, minor, version, stream):
        framework = ctypes.CDLL(str(dispatcher))
        stream_id = framework.xptiRegisterStream(ffi.string(stream)) & 0xFF
        framework.xptiRegisterCallback(
            stream_id, _CALL_BEGINS, ctypes.c_void_p(int(ffi.cast("size_t", ignore)))
        )

    path = load_callbacks(
        "libur_conformance_subscriber.so", {"xptiTraceInit": listen, "xptiTraceFinish": ignore}
    )
    os.environ.update(
        XPTI_TRACE_ENABLE="1", XPTI_FRAMEWORK_DISPATCHER=str(dispatcher), XPTI_SUBSCRIBERS=str(path)
    )
