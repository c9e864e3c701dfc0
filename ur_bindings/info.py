"""Asks info queries, with guard bytes round every buffer, and decodes the answers."""

from dataclasses import dataclass
from typing import Any

from ur_bindings.call import Call
from ur_bindings.loader import Loader
from ur_bindings.memory import HostMemory
from ur_bindings.spec import Query


@dataclass(slots=True)
class Answer:
    """The outcome of one Get*Info call."""

    call: Call
    # The size that the adapter reported; None if it was not asked for, or not written.
    size: int | None
    # The whole buffer after the call.
    data: bytes
    guards_intact: bool

    @property
    def result(self) -> str:
        return str(self.call.result)


class Question:
    """One info query about one subject. The subject is the arguments that come before `propName`."""

    def __init__(self, runtime: Loader, query: Query, /, *subject: Any, **named: Any) -> None:
        self.runtime = runtime
        self.query = query
        self._subject = subject
        self._named = named
        self._protocol = runtime.spec.functions[query.function].parameters[-3:]

    @property
    def element_size(self) -> int:
        return int(self.runtime.ffi.sizeof(self.query.type))

    def ask(
        self,
        buffer: int | bytes | None = None,
        *,
        with_size: bool = True,
        fill: int = 0xA5,
        told: int | None = None,
    ) -> Answer:
        """One call: for the size alone, or with a buffer of that many `fill` bytes, or of that content.

        With `told`, the adapter is told that the buffer has this size, so that the rest can take an overrun.
        """
        value = None if buffer is None else HostMemory(buffer, fill=fill)
        size = HostMemory(_UNWRITTEN_SIZE) if with_size else None
        before, destination, size_out = self._protocol
        # Some experimental functions take no size for the buffer; `before` is then propName itself.
        capacity = 0 if value is None else value.size if told is None else told
        protocol: dict[str, Any] = {before.name: capacity, "propName": self.query.name}
        protocol[destination.name], protocol[size_out.name] = value, size
        call = self.runtime.attempt(self.query.function, *self._subject, **self._named, **protocol)
        written = size.data if size else _UNWRITTEN_SIZE
        return Answer(
            call,
            size=None if written == _UNWRITTEN_SIZE else int.from_bytes(written, "little"),
            data=value.data if value else b"",
            guards_intact=(not value or value.guards_intact) and (not size or size.guards_intact),
        )

    def value(self) -> Any:
        """Asks for the size and then for the value. Raises UrError if either call fails."""
        sized = self.ask()
        sized.call.check()
        answer = self.ask(sized.size, with_size=False) if sized.size else sized
        answer.call.check()
        value = self.decode(answer.data)
        if isinstance(value, bytes):
            self.runtime.on_misfit(self, "a size that does not fit its type")
        return value

    def decode(self, data: bytes) -> Any:
        """Decode an answer by its declared type. Data that does not fit the type is returned as bytes."""
        query, runtime = self.query, self.runtime
        if query.is_string:
            return data.partition(b"\0")[0].decode(errors="surrogateescape")
        count, rest = divmod(len(data), self.element_size)
        if rest or (count != 1 and not query.array):
            return data
        array = runtime.converter.array(query.type, count)
        runtime.ffi.memmove(array, data, len(data))
        values = [runtime.converter.to_python(query.type, item) for item in array]
        return values if query.array else values[0]


_UNWRITTEN_SIZE = b"\xa5" * 8
