"""A build with sanitizers runs as it is, and a sanitizer's report is the result of its test."""

import subprocess

import pytest

from ur_bindings import find_install
from ur_conformance.errors import InputError
from ur_conformance.reports.defects import symptom
from ur_conformance.runner.sanitizer_reports import MOST_REPEATS
from ur_conformance.targets.sanitizers import load_sanitizers

SOURCE = """#include <pthread.h>
#include <stdlib.h>
int use_freed(void) { int *at = malloc(4); free(at); return *at; }
int add(int a, int b) { return a + b; }
int shift(int by) { return 1 << by; }
int odd_size(void) { return aligned_alloc(16, 17) != 0; }
static void late(int status, void *unused) { add(2147483647, 1); }
void at_exit(void) { on_exit(late, 0); }
static int count;
static void *bump(void *unused) { count++; return 0; }
void race(void) {
  pthread_t a, b;
  pthread_create(&a, 0, bump, 0), pthread_create(&b, 0, bump, 0), pthread_join(a, 0), pthread_join(b, 0);
}
"""
OVERFLOW = "signed-integer-overflow in add"


@pytest.fixture
def build(project, linked_install, compile_library):
    """Puts a library with these sanitizers into an install, and writes a suite that calls it."""

    def make(sanitizers, suite=""):
        path = linked_install / "lib/libur_adapter_sample.so.0"
        try:
            compile_library(path, SOURCE, "-g", "-w", f"-fsanitize={sanitizers}")
        except subprocess.CalledProcessError:
            pytest.skip(f"the C compiler has no -fsanitize={sanitizers}")
        project.suite(f"        library = ctypes.CDLL('{path}')\n{suite}")
        return f"--ur-prefix={linked_install}"

    return make


def test_a_report_is_the_result_of_its_test(project, build):
    suite = """
        def test_freed(): library.use_freed()
        def test_overflow(): library.add(2**31 - 1, 1)
        def test_sound(device): RULE.expect(library.add(1, 1), equals=2)
        def test_signal(): ctypes.string_at(8)
        def test_leaves_a_bad_destructor(): library.at_exit()
    """
    ended = project.run(build("address,undefined", suite), "-s")

    results = ended.by_name
    assert {name: result.observed for name, result in results.items()} == {
        "test_freed": "heap-use-after-free in use_freed",
        "test_overflow": OVERFLOW,
        "test_sound": None,
        "test_signal": "SIGSEGV",
        "test_leaves_a_bad_destructor": None,
        "teardown": OVERFLOW,
    }
    assert symptom(results["test_overflow"]) == symptom(results["teardown"]) == OVERFLOW
    assert "freed by thread T0 here:" in results["test_freed"].stack
    assert results["test_freed"].stack[0] in ended.output
    assert ended.status == 1 and not any(result.flaky for result in results.values())


def test_a_listed_report_hides_nothing_else(project, build):
    suite = f"""
        def test_freed(): library.use_freed()
        @pytest.mark.parametrize("case", range({MOST_REPEATS + 1}))
        def test_allocates(case): RULE.expect(library.odd_size(), equals=1)
        def test_also_fails(): RULE.expect(library.add(2**31 - 1, 1), equals=0)
        def test_also_shifts(): library.add(2**31 - 1, 1), library.shift(40)
    """
    project.manifest(f"""
        - id: listed
          reason: Planted.
          tests:
            - test: process::sanitizer
              cases: [heap-use-after-free in use_freed, invalid-aligned-alloc-alignment in odd_size,
                {OVERFLOW}, data-race in a_function_that_no_test_reaches]
    """)

    ended = project.run(build("address,undefined", suite), "--ur-no-rerun")

    red = {name: result.rule or result.observed for name, result in ended.by_name.items() if result.problem}
    assert red == {"test_also_fails": "sample.rule", "test_also_shifts": "invalid-shift-exponent in shift"}
    assert sum(result.known == "listed" for result in ended.results.tests) == 1 + MOST_REPEATS
    assert ended.outcomes[f"test_allocates[{MOST_REPEATS}]"] == "pass"
    assert ended.results.run.problems == []
    assert ended.results.run.defects["level_zero_v1"]["listed"].reason == "Planted."


def test_a_data_race_is_a_result(project, build):
    suite = """
        def test_race(): library.race()
        def test_sound(device): pass
    """
    ended = project.run(build("thread", suite), "--ur-no-rerun")

    observed = {name: result.observed for name, result in ended.by_name.items()}
    assert observed == {"test_race": "data-race in bump", "test_sound": None}


def test_builds_with_different_sanitizers_are_refused(build, linked_install):
    build("address")

    with pytest.raises(InputError, match=r"same sanitizers, but .* has none, and .* has -fsanitize=address"):
        load_sanitizers(find_install(), find_install(linked_install))


def test_a_runtime_that_is_missing_is_named(project, linked_install, compile_library):
    check = "__asan_version_mismatch_check_v8"
    source = f"void {check}(void); void start(void) {{ {check}(); }}"
    stub = compile_library(project.root / "elsewhere/libasan.so.99", f"void {check}(void) {{}}")
    compile_library(linked_install / "lib/libur_adapter_sample.so.0", source, stub)
    project.suite("def test_one(): pass")

    ended = project.run(f"--ur-prefix={linked_install}")

    assert ended.status == 2
    assert "(libasan.so.99), but that runtime cannot be loaded: set LD_PRELOAD" in ended.output


def test_a_weak_import_is_no_sign_of_a_sanitizer(project, linked_install, compile_library):
    source = "__attribute__((weak)) void __asan_init(void); void start(void) { __asan_init(); }"
    compile_library(linked_install / "lib/libur_adapter_sample.so.0", source)
    project.suite("def test_one(): assert 'UR_CONFORMANCE_SANITIZERS' not in os.environ")

    assert project.run(f"--ur-prefix={linked_install}").status == 0
