import pytest

from ur_conformance.config.adapters import Claims, load_config
from ur_conformance.config.conditions import Situation, When
from ur_conformance.errors import InputError

BASE = """\
format: 1
features: {images: Has images., pools: Has pools.}
adapters:
  opencl:
    library: libur_adapter_opencl.so.0
    backend: opencl
    driver: opencl
    env: {LEVEL: 010}
    features: [images]
    queries:
      - KERNEL_INFO_NUM_REGS
      - {names: [DEVICE_INFO_UUID], when: {runtime: ">=2026"}}
targets:
  opencl: {adapter: opencl, device: 1}
"""
NEWEST = Situation(None, "Intel Xeon", "2026.21", False, "cpu")
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


@pytest.fixture
def load(tmp_path):
    def load(*layers):
        paths = [tmp_path / f"{index}.yaml" for index in range(len(layers))]
        for path, layer in zip(paths, layers, strict=True):
            path.write_bytes(layer if isinstance(layer, bytes) else layer.encode())
        return load_config(*paths)

    return load


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_windows_saves_them(load, encoding):
    config = load(BASE.replace("\n", "\r\n").encode(encoding))

    assert config == load(BASE)
    assert config.environment("opencl") == {"LEVEL": "010"}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (BASE.replace("library", "libary"), "0.yaml:5: unknown key 'libary'; did you mean 'library'?"),
        (BASE.replace("runtime", "Runtime"), "0.yaml:12: unknown key 'Runtime'; did you mean 'runtime'?"),
        (BASE.replace("driver: opencl", "driver: opncl"), ":7: driver: unknown value 'opncl'; did you mean"),
        (BASE.replace(">=", ""), ":12: when: runtime '2026' is not a version specifier"),
        (BASE.replace("[images]", "[imags]"), ":9: the feature 'imags' is not described"),
        (BASE.replace("device: 1", "device: one"), ":14: device: expected a whole number, found text"),
        (BASE.replace("adapter: opencl", "adapter: opengl"), ":14: unknown adapter 'opengl'; did you mean"),
        (BASE.replace("    backend: opencl\n", ""), ":4: the new adapter 'opencl' needs 'backend'"),
        (BASE.replace("format: 1\n", ""), "the key 'format' is missing"),
        (BASE + "format: 1\n", ":15: the key 'format' is already on line 1"),
        (BASE + "---\nformat: 1\n", ":16: a second YAML document"),
        ("format: 2\nsomething: new\n", ":1: format 2 is newer than format 1"),
        ("format: 1\nadapters: [a\n", "not valid YAML"),
        ("format: 1\n# caf\xe9\n".encode("latin-1"), ":2: not UTF-8 or UTF-16"),
        ("", "expected a mapping, found nothing"),
        ("a: &a [*a]", "the alias *a has no complete anchor"),
        (BOMB, "expands to more than 200,000 values"),
        (
            "- &a0 []\n" + "".join(f"- &a{n + 1} {'[' * 18}*a{n}{']' * 18}\n" for n in range(99)),
            "nested more than",
        ),
        ("[" * 100_000, "nested more than 20 levels"),
        ("#" * (2 << 20) + "\n", "larger than the limit of 2 MiB"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) and len(value) < 80 else "file",
)
def test_a_bad_file_names_its_line_and_cause(load, content, message):
    with pytest.raises(InputError) as error:
        load(content)

    assert message in str(error.value)


def test_claims_follow_the_situation(load):
    config = load(BASE)

    assert config.claims("opencl", NEWEST).queries == {"KERNEL_INFO_NUM_REGS", "DEVICE_INFO_UUID"}
    assert config.claims("opencl", Situation("2025.3.3", "", "", False)).queries == {"KERNEL_INFO_NUM_REGS"}


def test_a_later_file_changes_only_what_it_names(load):
    config = load(
        BASE,
        """
        format: 1
        adapters:
          opencl:
            library: mine.so
            env: {EXTRA: yes}
            features: [pools]
            varies: [DEVICE_INFO_UUID]
            withdraw: [images, {names: [KERNEL_INFO_NUM_REGS], when: {device: arc}}]
        targets:
          opencl: &first {device: 0}
          second: {<<: *first, adapter: opencl, env: {LEVEL: 2}}
        """,
    )

    assert (config.adapters["opencl"].library, config.adapters["opencl"].driver) == ("mine.so", "opencl")
    assert (config.targets["opencl"].adapter, config.targets["opencl"].device) == ("opencl", 0)
    assert config.environment("second") == {"LEVEL": "2", "EXTRA": "yes"}
    assert config.claims("second", NEWEST) == Claims(
        {"KERNEL_INFO_NUM_REGS"}, {"pools"}, {"DEVICE_INFO_UUID"}
    )
    assert config.claims("second", Situation(None, "Intel Arc", "", False)).queries == set()


@pytest.mark.parametrize(
    ("when", "holds"),
    [
        (When(), True),
        (When(runtime=">2030"), True),
        (When(runtime="<2030"), False),
        (When(device="XEON", driver="2026."), True),
        (When(device="xeon", driver="2025."), False),
        (When(simulated=True), False),
        (When(platform="portable"), False),
        (When(type="cpu"), True),
        (When(type="gpu"), False),
    ],
    ids=str,
)
def test_conditions_on_a_build_with_no_release(when, holds):
    assert when.holds(NEWEST) == holds


def test_yaml_that_libyaml_would_refuse(load):
    config = load(
        BASE
        + "  a: &same.name {adapter: opencl}\n  b: &same.name {adapter: opencl, device: 2}\n  c: *same.name\n"
    )

    assert [config.targets[name].device for name in "abc"] == [0, 2, 2]
