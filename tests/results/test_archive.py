"""The nightly cells' prebuilt archive, from a file and from a server of the test's own."""

import gzip
import io
import os
import tarfile
import threading
from datetime import UTC, datetime, timedelta
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest

from ur_conformance.base import shipped
from ur_conformance.config.adapters import load_config
from ur_conformance.nightly import archive, matrix

# As intel/llvm packs it. Text stands for a link.
LAYOUT = {
    "./bin/clang": b"",
    "./include/unified-runtime/ur_api.h": b"header",
    "./lib/libsycl.so": b"",
    "./lib/libur_loader.so.0": "libur_loader.so.0.12.0",
    "./lib/libur_loader.so.0.12.0": b"loader",
}


# The offset of the last member's header, in the uncompressed tar file.
LAST_HEADER = 5 * tarfile.BLOCKSIZE


def plain(path):
    return gzip.decompress(path.read_bytes())


def flipped(data, offset):
    return data[:offset] + bytes([data[offset] ^ 1]) + data[offset + 1 :]


def pack(path, members, compression="gz"):
    with tarfile.open(path, f"w:{compression}") as packed:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            if isinstance(content, str):
                member.type, member.linkname, content = tarfile.SYMTYPE, content, b""
            member.size = len(content)
            packed.addfile(member, io.BytesIO(content))
    return path


@pytest.fixture
def install(command, tmp_path, monkeypatch):
    def run(source):
        monkeypatch.setenv("UR_ARCHIVE", str(source))
        return command("nightly", "install", "--release", "archive", "--prefixes", tmp_path / "prefixes")

    return run


@pytest.fixture
def unpacked(tmp_path):
    prefix = tmp_path / "prefixes/archive"
    return lambda: {str(path.relative_to(prefix)): path.read_bytes() for path in prefix.glob("*/*")}


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "*")
    with HTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as serving:
        threading.Thread(target=serving.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{serving.server_port}"
        serving.shutdown()


def test_only_the_runtime_is_unpacked_and_nothing_leaves_the_prefix(install, unpacked, tmp_path):
    odd = {"../../libur_adapter_hip.so": "/elsewhere/libur_loader.so.0", "./lib/libumf.so": "/etc/hostname"}

    assert install(pack(tmp_path / "ur.tar.gz", LAYOUT | odd))[0] == 0
    assert unpacked() == {
        "include/ur_api.h": b"header",
        "lib/libur_loader.so.0": b"loader",
        "lib/libur_loader.so.0.12.0": b"loader",
        "lib/libur_adapter_hip.so": b"loader",
    }


def test_it_is_unpacked_again_only_when_it_has_changed(install, unpacked, tmp_path):
    source = pack(tmp_path / "ur.tar.gz", LAYOUT)

    assert ["Unpacking" in install(source)[1] for _ in range(2)] == [True, False]
    os.utime(pack(source, LAYOUT | {"./include/ur_api.h": b"newer"}), (1, 1))
    assert (install(source)[0], unpacked()["include/ur_api.h"]) == (0, b"newer")


def test_a_date_in_the_address_is_the_latest_that_exists(install, unpacked, server, tmp_path):
    assert "not found for the last 7 days" in install(f"{server}/{{date}}.tar.gz")[1]
    for back in (2, 3):
        day = datetime.now(UTC).date() - timedelta(back)
        pack(tmp_path / f"{day}.tar.gz", LAYOUT | {"./include/ur_api.h": b"%d" % back})

    assert (install(f"{server}/{{date}}.tar.gz")[0], unpacked()["include/ur_api.h"]) == (0, b"2")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "No such file"),
        (lambda path: path.write_text("<html>"), "cannot install this archive"),
        (lambda path: path.write_bytes(path.read_bytes()[:100]), "cannot install this archive"),
        (lambda path: path.write_bytes(path.read_bytes()[:-4]), "ended before the end-of-stream marker"),
        (lambda path: path.write_bytes(flipped(path.read_bytes(), -6)), "CRC check failed"),
        (lambda path: path.write_bytes(plain(path)[:LAST_HEADER]), "truncated, damaged"),
        (lambda path: path.write_bytes(plain(path)[: LAST_HEADER + 99]), "truncated, damaged"),
        (lambda path: path.write_bytes(flipped(plain(path), LAST_HEADER)), "bad checksum"),
        (lambda path: pack(path, {"ur_api.h": b""}), "it has no libur_loader"),
        (lambda path: pack(path, LAYOUT | {"libumf.so": bytes(100)}), "larger than the limit"),
    ],
    ids=[
        "missing",
        "no-archive",
        "truncated",
        "no-gzip-trailer",
        "gzip-checksum",
        "cut-between-files",
        "cut-in-a-header",
        "header-checksum",
        "no-loader",
        "too-large",
    ],
)
def test_a_bad_archive_is_named_and_the_last_install_stays(
    install, unpacked, tmp_path, monkeypatch, spoil, cause
):
    monkeypatch.setattr(archive, "MOST_BYTES", 99)
    install(source := pack(tmp_path / "ur.tar.gz", LAYOUT))
    before = unpacked()
    spoil(source)
    if source.exists():
        os.utime(source, (1, 1))

    status, output = install(source)

    assert (status, f"{source}: " in output, cause in output, unpacked()) == (2, True, True, before)


@pytest.mark.parametrize("compression", ["", "bz2", "xz"])
def test_other_compressions_are_read(install, unpacked, tmp_path, compression):
    status, _ = install(pack(tmp_path / "ur.tar", LAYOUT, compression))

    assert (status, unpacked()["include/ur_api.h"]) == (0, b"header")


@pytest.mark.parametrize("is_installed", [False, True], ids=["own-folder", "changed-install"])
@pytest.mark.parametrize("name", ["notes.txt", "lib/libur_adapter_own.so", "include/ur_api.h", "source.txt"])
def test_a_folder_with_the_users_data_is_not_replaced(install, tmp_path, name, is_installed):
    source, own = pack(tmp_path / "ur.tar.gz", LAYOUT), tmp_path / "prefixes/archive" / name
    if is_installed:
        install(source)
    own.parent.mkdir(parents=True, exist_ok=True)
    with own.open("a") as file:
        file.write("mine")
    os.utime(source, (1, 1))

    status, output = install(source)

    assert (status, "was not replaced" in output, own.read_text().endswith("mine")) == (2, True, True)
    assert [path.name for path in (tmp_path / "prefixes").iterdir()] == ["archive"]


@pytest.mark.parametrize("adapters", [("cuda",), ("cuda", "hip"), ("native_cpu", "level_zero")])
def test_its_cells_are_those_of_the_adapters_that_the_wheels_lack(tmp_path, monkeypatch, adapters):
    libraries = {f"lib/libur_adapter_{name}.so.0": b"" for name in adapters}
    monkeypatch.setenv("UR_ARCHIVE", str(pack(tmp_path / "ur.tar.gz", LAYOUT | libraries)))

    targets = [cell.target for cell in matrix.plan(["archive"], [], {}, prefixes=tmp_path)]

    configured = load_config(shipped.ADAPTERS).targets
    wanted = [
        name for name in configured if name.partition("-")[0] in adapters and name not in ("cuda", "hip")
    ]
    assert targets == wanted


def test_its_targets_are_a_setting():
    cells = matrix.plan(["archive"], [], {"UR_ARCHIVE_TARGETS": "cuda-sim, hip-sim"})

    assert [cell.name for cell in cells] == ["archive-cuda-sim", "archive-hip-sim"]
