import pytest

from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.errors import InputError

V1, V2 = "level_zero_v1-virtual", "level_zero_v2-virtual"
MINE = """
format: 1
variants:
  pair: {targets: [level_zero_v1-sim], sub_devices: [0, 2], env: {SAMPLE: "1"}}
adapters:
  level_zero_v1:
    withdraw: [{names: [usm-pools], when: {variant: pair}}]
"""


@pytest.mark.parametrize(
    ("named", "variants", "chosen"),
    [
        ([], ["bmg"], [f"{V1}+bmg", f"{V2}+bmg"]),
        ([V2], ["default", "lnl"], [V2, f"{V2}+lnl"]),
        ([V1], ["all"], [f"{V1}+{name}" for name in ("composite", "bmg", "dg2", "lnl")]),
    ],
)
def test_choosing_variants(named, variants, chosen):
    assert load_config(shipped.ADAPTERS).varied(named, variants) == chosen


@pytest.mark.parametrize(
    ("named", "variant", "said"),
    [([], "bgm", "there is no variant 'bgm'"), (["opencl"], "bmg", "the target opencl has no variant 'bmg'")],
)
def test_a_wrong_choice_is_named(named, variant, said):
    with pytest.raises(InputError, match=said):
        load_config(shipped.ADAPTERS).varied(named, [variant])


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("variants: {x: {env: {A: b}}}", "needs 'targets'"),
        ("variants: {x: {targets: [opencll]}}", "unknown target 'opencll'"),
        ("variants: {all: {targets: [opencl]}}", "not 'all'"),
        ("variants: {x: {targets: [opencl], virtual: [bmg]}}", "opencl is not one"),
        ("variants: {x: {targets: [opencl], sub_devices: [2]}}", "is for simulated targets"),
        ("variants: {bmg: {virtual: [bgm]}}", "unknown card 'bgm'"),
        ("targets: {x: {adapter: cuda, virtual: [pvc]}}", "is for the real level_zero or hip driver"),
        ("variants: {x: {targets: [hip-virtual], virtual: [pvc]}}", "'pvc' for hip-virtual; give gfx90a"),
        ("targets: {a+b: {adapter: cuda}}", "separates a target from its variant"),
    ],
)
def test_a_bad_definition_names_its_line(tmp_path, text, said):
    (tmp_path / "mine.yaml").write_text(f"format: 1\n{text}\n")

    with pytest.raises(InputError, match=rf"mine\.yaml:2: .*{said}"):
        load_config(shipped.ADAPTERS, tmp_path / "mine.yaml")


def test_a_variant_has_its_own_machine_environment_claims_and_entries(project):
    project.write("mine.yaml", MINE)
    project.suite("""
        def test_machine(session, devices):
            seen = len(devices), os.environ.get("SAMPLE"), "usm-pools" in session.claims.features
            RULE.expect(seen, equals=(4, None, True))
    """)
    project.manifest("""
        - id: sample
          reason: It is another machine.
          when: {variant: pair}
          expect: {outcome: fail, rule: sample.rule, observed: "(2, '1', False)"}
          tests: [suites/test_sample.py::test_machine]
    """)

    ended = project.run("--ur-adapters=mine.yaml", "--ur-variant=default", "--ur-variant=pair")

    assert ended.status == 0, ended.output
    assert [(test.target, test.known) for test in ended.results.tests] == [
        ("level_zero_v1-sim", None),
        ("level_zero_v1-sim+pair", "sample"),
    ]
