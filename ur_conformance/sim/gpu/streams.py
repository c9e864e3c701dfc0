"""Streams, events and host functions."""

from ur_conformance.sim.exports import U32, Address, Float, HostFunction, Int, Out, export, give_optional
from ur_conformance.sim.gpu.driver import NON_BLOCKING, Area, Context, Status, Stream
from ur_conformance.sim.handles import Handle
from ur_conformance.sim.outcomes import Gap
from ur_conformance.sim.scheduler import Command

_DISABLE_TIMING, _EVENT_FLAGS = 2, 7
_EXTERNAL = 1


class Event(Handle):
    context: Context
    flags: int
    marker: Command | None = None
    """The command that last recorded the event. Recording again does not affect waits already submitted."""


class Streams(Area):
    @export("cuCtxGetStreamPriorityRange", "hipDeviceGetStreamPriorityRange")
    def get_priorities(self, least: Out[Int], greatest: Out[Int]) -> None:
        self.driver.current()
        give_optional(least, self.driver.priorities[0])
        give_optional(greatest, self.driver.priorities[1])

    @export("cuStreamCreate", "hipStreamCreateWithFlags")
    def create_stream(self, handle: Out[Stream], flags: U32) -> None:
        context = self.driver.current()
        self.require(handle and flags in (0, NON_BLOCKING))
        context.streams.append(Stream(context, flags))
        handle[0] = context.streams[-1].handle

    @export("cuStreamCreateWithPriority", "hipStreamCreateWithPriority")
    def create_stream_with_priority(self, handle: Out[Stream], flags: U32, priority: Int) -> None:
        self.sim.note(priority=priority)
        self.create_stream(handle, flags)
        Stream.find(handle[0]).priority = priority

    @export("cuStreamDestroy_v2", "hipStreamDestroy")
    def destroy_stream(self, stream: Stream) -> None:
        self.sim.scheduler.wait(stream.last)
        stream.context.streams.remove(stream)
        stream.destroy()

    @export("cuStreamGetFlags", "hipStreamGetFlags")
    def get_stream_flags(self, stream: Stream | None, flags: Out[U32]) -> None:
        self.answer(flags, self.stream_or_default(stream).flags)

    @export("cuStreamSynchronize", "hipStreamSynchronize")
    def synchronize_stream(self, stream: Stream | None) -> None:
        for command in self._outstanding(stream):
            self.sim.scheduler.wait(command)

    @export("cuStreamQuery", "hipStreamQuery")
    def query_stream(self, stream: Stream | None) -> None:
        finished = [self.sim.scheduler.poll(command) for command in self._outstanding(stream)]
        self.require(all(finished), Status.NOT_READY)

    @export("cuStreamWaitEvent", "hipStreamWaitEvent")
    def wait_for_event(self, stream: Stream | None, event: Event, flags: U32) -> None:
        if flags == _EXTERNAL:
            raise Gap("a wait for an event outside a graph that is being captured")
        self.require(flags == 0)
        self.submit(stream, "a wait for an event", also_after=event.marker)

    @export("cuLaunchHostFunc", "hipLaunchHostFunc")
    def launch_host_function(self, stream: Stream | None, function: HostFunction, data: Address) -> None:
        self.require(function)
        self.submit(stream, "a host function", lambda: function(data))

    @export("cuEventCreate", "hipEventCreateWithFlags")
    def create_event(self, handle: Out[Event], flags: U32) -> None:
        context = self.driver.current()
        self.require(handle and not flags & ~_EVENT_FLAGS)
        handle[0] = Event(context, flags).handle

    @export("hipEventCreate")
    def create_default_event(self, handle: Out[Event]) -> None:
        self.create_event(handle, 0)

    @export("cuEventDestroy_v2", "hipEventDestroy")
    def destroy_event(self, event: Event) -> None:
        event.destroy()

    @export("cuEventRecord", "hipEventRecord")
    def record_event(self, event: Event, stream: Stream | None) -> None:
        stream = self.stream_or_default(stream)
        self.require(stream.context is event.context, Status.INVALID_HANDLE)
        event.marker = self.submit(stream, "an event")

    @export("cuEventQuery", "hipEventQuery")
    def query_event(self, event: Event) -> None:
        self.require(self.sim.scheduler.poll(event.marker), Status.NOT_READY)

    @export("cuEventSynchronize", "hipEventSynchronize")
    def synchronize_event(self, event: Event) -> None:
        self.sim.scheduler.wait(event.marker)

    @export("cuEventElapsedTime", "cuEventElapsedTime_v2", "hipEventElapsedTime")
    def get_elapsed_time(self, milliseconds: Out[Float], start: Event, end: Event) -> None:
        timed = start.context is end.context and not (start.flags | end.flags) & _DISABLE_TIMING
        if not (timed and start.marker and end.marker):
            raise self.driver.refusal(Status.INVALID_HANDLE)
        self.query_event(start)
        self.query_event(end)
        self.answer(milliseconds, (end.marker.ended - start.marker.ended) / 1e6)

    def _outstanding(self, stream: Stream | None) -> list[Command | None]:
        return [stream.last] if stream else self.awaited_by(self.driver.current().default_stream)
