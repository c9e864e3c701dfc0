"""`driver install`, on packages that the tests make. Nothing is fetched."""

import ctypes
import shutil
import subprocess

import pytest

from ur_conformance.errors import InputError
from ur_conformance.virtual import apt, driver, older_glibc

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg-deb")


@pytest.fixture
def package(tmp_path, compile_library):
    def make(name, sonames, source="int unused;"):
        root = tmp_path / name
        for soname in sonames:
            compile_library(root / "usr/lib" / soname, source)
        (root / "DEBIAN").mkdir(parents=True)
        fields = f"Package: {name}\nVersion: 1.2\nArchitecture: amd64\nMaintainer: none\nDescription: none\n"
        (root / "DEBIAN/control").write_text(fields)
        subprocess.run(["dpkg-deb", "--build", root], check=True, capture_output=True)
        return tmp_path / f"{name}.deb"

    return make


@pytest.fixture
def command(project, tmp_path):
    return lambda *arguments: project.command(
        *arguments, env={"UR_CONFORMANCE_CACHE": str(tmp_path / "cache")}
    )


def test_named_packages_are_unpacked_and_kept(command, package):
    first = command("driver", "install", package("whole", driver.LIBRARIES[1:]))
    again = command("driver", "install")

    assert (first.status, again.status) == (0, 0)
    assert "whole 1.2" in first.output
    assert again.output == first.output


def test_packages_that_do_not_load_leave_the_driver_that_was_there(command, package):
    command("driver", "install", package("whole", driver.LIBRARIES[1:]))

    ended = command(
        "driver", "install", package("broken", driver.LIBRARIES[1:], "int gone(); int f() { return gone(); }")
    )

    assert (ended.status, "undefined symbol: gone" in ended.output) == (2, True)
    assert "whole 1.2" in command("driver", "install").output


def test_bad_packages_are_named(command, package, project):
    cases = {
        "missing.deb: there is no such file": "missing.deb",
        "text.deb": project.write("text.deb", "not an archive"),
        f"none of the packages holds {driver.DRIVER}": package("other", ["libother.so.1"]),
    }
    for said, path in cases.items():
        ended = command("driver", "install", path)

        assert (ended.status, said in ended.output, "Traceback" in ended.output) == (2, True, False)


def test_without_a_driver_doctor_says_how_to_get_one(command):
    try:
        subprocess.run(["sh", "-c", f"/sbin/ldconfig -p | grep -q {driver.DRIVER}"], check=True)
        pytest.skip("this system has the driver")
    except subprocess.CalledProcessError:
        lines = command("doctor").output.splitlines()

    assert "ur-conformance driver install" in next(line for line in lines if "v2-virtual" in line)


@pytest.fixture
def needing_newer_glibc(tmp_path, compile_library):
    """A library that imports a function of a glibc that does not exist yet."""

    def make(function):
        script = tmp_path / "versions"
        script.write_text(f"GLIBC_9.9 {{ {function}; }};")
        source = f"long {function}(const char *, char **, int)"
        future = compile_library(
            tmp_path / "future/libm.so.6",
            f"long {function}() {{ return 0; }}",
            f"-Wl,--version-script={script}",
        )
        use = f'{source}; long answer(void) {{ return {function}("42", 0, 10); }}'
        return compile_library(tmp_path / "libnew.so", use, future)

    return make


def test_a_library_for_a_newer_glibc_is_made_to_load(needing_newer_glibc):
    path = needing_newer_glibc("__isoc23_strtol")
    with pytest.raises(OSError, match=r"GLIBC_9\.9"):
        ctypes.CDLL(str(path))

    assert older_glibc.adapt(path, older_glibc.own_version()) == ["__isoc23_strtol"]

    assert ctypes.CDLL(str(path)).answer() == 42


def test_a_function_with_no_older_form_is_named(needing_newer_glibc):
    with pytest.raises(InputError, match=r"libnew\.so needs brand_new of GLIBC_9\.9"):
        older_glibc.adapt(needing_newer_glibc("brand_new"), older_glibc.own_version())


@pytest.mark.parametrize(
    ("release", "ending"),
    [
        ({"VERSION_CODENAME": "bookworm"}, "] file:/mirror/debian/ sid main"),
        ({"UBUNTU_CODENAME": "noble"}, "] file:/mirror/ubuntu/ devel main universe"),
    ],
)
def test_the_mirror_is_the_machines_own(monkeypatch, tmp_path, release, ending):
    sources = ["vendor bookworm", "debian-security bookworm-security", "debian bookworm", "ubuntu noble"]
    (tmp_path / "sources.list").write_text("".join(f"deb file:/mirror/{source} main\n" for source in sources))
    (tmp_path / "apt.conf").write_text(
        f'Dir::Etc::SourceList "{tmp_path}/sources.list"; Dir::Etc::SourceParts "{tmp_path}/none";'
    )
    monkeypatch.setenv("APT_CONFIG", str(tmp_path / "apt.conf"))
    monkeypatch.setattr(apt.platform, "freedesktop_os_release", lambda: release)

    assert apt.source_line(None).endswith(ending)
