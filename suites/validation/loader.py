"""Turns generated values into C arguments, and calls a loader that has only a stub adapter beneath it."""

from suites.validation.calls import DIMENSIONS, is_handle, is_pointer
from suites.validation.expressions import Values
from ur_bindings import pointee
from ur_conformance.testing.end_stop import LAYER, StubbedLoader


class ValidatingLoader(StubbedLoader):
    def call(self, function, values: Values) -> str:
        given = {parameter.name: self._argument(parameter, values) for parameter in function.parameters}
        return self.outcome_of(function.name, **given | self._real_config_arguments(values))

    def _real_config_arguments(self, values: Values) -> dict[str, object]:
        """Return a real loader config and query buffer, since the loader itself serves calls on a config."""
        if not values.get("hLoaderConfig"):
            return {}
        ffi = self._runtime.ffi
        config = ffi.new("ur_loader_config_handle_t *")
        self._runtime.lib.urLoaderConfigCreate(config)
        real = {"hLoaderConfig": int(ffi.cast("uintptr_t", config[0]))}
        if values.get("propSize"):
            size = ffi.new("size_t *", 1)
            self._runtime.lib.urLoaderConfigGetInfo(config[0], values["propName"], 0, ffi.NULL, size)
            real |= {"propSize": size[0], "pPropValue": bytes(size[0]) if values["pPropValue"] else None}
        return real

    def _argument(self, parameter, values: Values) -> object:
        name, type = parameter.name, parameter.type
        structs = self._runtime.spec.structs
        if type in structs:
            return self._fields(type, f"{name}.", values)
        if not is_pointer(type) or not values[name]:
            return values[name]
        if pointee(type) in structs:
            return [self._fields(pointee(type), f"{name}->", values)] * DIMENSIONS
        if f"{name}[0]" in values:
            return [values[f"{name}[{index}]"] for index in range(DIMENSIONS)]
        if type.endswith("*") and is_handle(pointee(type)):
            return [self.nothing] * 8
        if type == "char *":
            return LAYER
        return bytes(64) if type.endswith("*") else self.nothing

    def _fields(self, struct: str, prefix: str, values: Values) -> dict[str, object]:
        return {
            field.name: self.nothing if value and is_pointer(field.type) else value
            for field in self._runtime.spec.structs[struct].fields
            if (value := values.get(prefix + field.name)) is not None
        }
