"""`driver install`, on packages that the tests make. Nothing is fetched."""

import ctypes
import hashlib
import shutil
import signal
import subprocess

import pytest

from ur_conformance.errors import InputError
from ur_conformance.virtual import apt, older_glibc
from ur_conformance.virtual.driver import start_gpu
from ur_conformance.virtual.vendors import AMD, INTEL, VENDORS

pytestmark = pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="needs dpkg-deb")


@pytest.fixture
def package(tmp_path, compile_library):
    def make(name, sonames, source="int unused;", depends=""):
        root = tmp_path / name
        for soname in sonames:
            compile_library(root / "usr/lib" / soname, source)
        (root / "DEBIAN").mkdir(parents=True)
        fields = f"Package: {name}\nVersion: 1.2\nArchitecture: amd64\nMaintainer: none\nDescription: none\n"
        (root / "DEBIAN/control").write_text(fields + f"Depends: {depends}\n" * bool(depends))
        subprocess.run(["dpkg-deb", "--build", root], check=True, capture_output=True)
        return tmp_path / f"{name}.deb"

    return make


@pytest.fixture
def command(project, tmp_path):
    return lambda *arguments: project.command(
        *arguments, env={"UR_CONFORMANCE_CACHE": str(tmp_path / "cache")}
    )


@pytest.mark.parametrize("vendor", VENDORS)
def test_named_packages_are_unpacked_and_kept(command, package, vendor):
    first = command("driver", "install", "--vendor", vendor, package("whole", VENDORS[vendor].libraries[1:]))
    again = command("driver", "install", "--vendor", vendor)

    assert (first.status, again.status) == (0, 0)
    assert "whole 1.2" in first.output
    assert again.output == first.output


def test_packages_that_do_not_load_leave_the_driver_that_was_there(command, package):
    command("driver", "install", package("whole", INTEL.libraries[1:]))

    ended = command(
        "driver", "install", package("broken", INTEL.libraries[1:], "int gone(); int f() { return gone(); }")
    )

    assert (ended.status, "undefined symbol: gone" in ended.output) == (2, True)
    assert "whole 1.2" in command("driver", "install").output


def test_bad_packages_are_named(command, package, project):
    cases = {
        "missing.deb: there is no such file": "missing.deb",
        "text.deb": project.write("text.deb", "not an archive"),
        f"none of the packages holds {INTEL.main_library}": package("other", ["libother.so.1"]),
        "for AMD's, give --vendor amd": package("hip", ["libamdhip64.so.6"]),
    }
    for said, path in cases.items():
        ended = command("driver", "install", path)

        assert (ended.status, said in ended.output, "Traceback" in ended.output) == (2, True, False)


def test_a_link_that_leads_out_of_a_package_is_not_followed(command, package, tmp_path, compile_library):
    outside = compile_library(tmp_path / "outside/libamdhip64.so.6", "int unused;")
    (tmp_path / "linked/usr/lib").mkdir(parents=True)
    (tmp_path / "linked/usr/lib" / outside.name).symlink_to(outside)

    ended = command("driver", "install", "--vendor=amd", package("linked", []))

    assert (ended.status, "none of the packages holds" in ended.output, outside.exists()) == (2, True, True)


@pytest.mark.parametrize(("vendor", "how"), [("intel", "SIGTERM"), ("amd", "SIGHUP"), ("amd", "SIGKILL")])
def test_an_interrupted_install_leaves_only_the_driver_that_was_there(command, package, project, vendor, how):
    cache, libraries = project.root / "cache", VENDORS[vendor].libraries[-4:]
    install, whole = ("driver", "install", "--vendor", vendor), package("whole", libraries)
    command(*install, whole)
    before = sorted(cache.rglob("*"))
    stalls = '__attribute__((constructor)) void stall(void) { creat("loading", 0600); pause(); }'
    stalling = package("stalling", libraries, f"#include <fcntl.h>\n#include <unistd.h>\n{stalls}")
    process = project._open("ur_conformance", *install, stalling, env={"UR_CONFORMANCE_CACHE": str(cache)})
    project.wait_for("loading")

    process.send_signal(signal.Signals[how])
    ended = project.finish(process)

    if how == "SIGKILL":
        # Nothing can run after this signal, so the next install cleans up.
        command(*install, whole)
    else:
        assert (ended.status, ended.output) == (2, "ur-conformance: interrupted\n")
    assert sorted(cache.rglob("*")) == before


@pytest.mark.parametrize("vendor", VENDORS)
def test_a_cache_that_cannot_be_written_is_an_error(project, package, vendor):
    cache = project.write("file", "") / "cache"
    whole = package("whole", VENDORS[vendor].libraries[-4:])

    ended = project.command(
        "driver", "install", "--vendor", vendor, whole, env={"UR_CONFORMANCE_CACHE": str(cache)}
    )

    assert (ended.status, f"cannot unpack the driver in {cache}: " in ended.output) == (2, True)


def test_the_systems_rocm_is_used(project, tmp_path, compile_library):
    compile_library(tmp_path / "rocm/lib/libamdhip64.so.6", "int unused;")
    env = {"ROCM_PATH": str(tmp_path / "rocm"), "UR_CONFORMANCE_CACHE": str(tmp_path / "cache")}

    ended = project.command("driver", "install", "--vendor=amd", env=env)

    assert (ended.status, "The system has AMD's driver" in ended.output) == (0, True)


@pytest.mark.skipif(not shutil.which("apt-get"), reason="needs apt")
def test_the_libraries_that_amds_packages_depend_on_are_fetched(package, tmp_path):
    needs = {
        "libamdhip64-6": "libc6 (>= 2.38), libamd-comgr9 | libother, libelf1t64 (>= 0.144)",
        "libamd-comgr9": "libllvm99, libclang-common-99-dev",
        **dict.fromkeys(("libllvm99", "libelf1t64", "libstdc++6"), ""),
    }
    with (tmp_path / "Packages").open("w") as index:
        for name, depends in needs.items():
            path = package(name, [], depends=depends)
            digest = hashlib.sha256(path.read_bytes()).hexdigest()
            fields = f"Filename: ./{path.name}\nSize: {path.stat().st_size}\nSHA256: {digest}\n"
            print(apt.run_tool("dpkg-deb", "--field", str(path)) + fields, file=index)

    files = apt.download(AMD, f"deb [trusted=yes] copy:{tmp_path} ./", tmp_path / "apt")

    assert {path.name.partition("_")[0] for path in files} == {*needs}


@pytest.mark.parametrize("cards", [[], ["gfx90"], ["pvc", "gfx90a"], "pvc"], ids=repr)
def test_wrong_cards_are_named(cards):
    with pytest.raises(InputError, match=r"cards of one vendor, not .*AMD has gfx90a"):
        start_gpu(cards)


def test_without_a_driver_doctor_says_how_to_get_one(command):
    try:
        subprocess.run(["sh", "-c", f"/sbin/ldconfig -p | grep -q {INTEL.main_library}"], check=True)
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
