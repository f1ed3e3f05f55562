"""An edit keeps a pack's links and owner, and survives a kill, a full disk and a second edit."""

import errno
import os
import signal
import sys
from itertools import count
from pathlib import Path

import pytest
import yaml

import generator
from generator.design.editing import saving
from generator.problems import Refusal
from tests.helpers import CASES, cards_of, revel, write

OLD = (CASES / "sheets/pack.yaml").read_bytes()
LONGER, SHORTER = OLD.replace(b"Second", b"The second one"), OLD.replace(b"Second", b"Two")
posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, owners and limits")


def rename(code="T2", title="Two"):
    return revel("import", write(f"code,title\n{code},{title}\n", f"{code}.csv"), "--into", "pack.yaml")


def in_a_child(work):
    """Its exit status, or minus the signal that ended it."""
    if not (child := os.fork()):
        try:
            work()
            os._exit(0)
        finally:
            os._exit(1)
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(("title", "new"), [("Two", SHORTER), ("The second one", LONGER)])
def test_a_hard_link_sees_the_edit(title, new, encoding):
    os.link(write(OLD.decode().encode(encoding)), "other.yaml")
    assert rename(title=title).exit_code == 0
    assert Path("other.yaml").samefile("pack.yaml") and Path("other.yaml").read_text(encoding) == new.decode()


@posix
@pytest.mark.parametrize("may_give_away", [True, False])
def test_the_owner_stays(may_give_away, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EPERM, "not permitted")

    owner = (1234, 4321) if os.geteuid() == 0 else (os.geteuid(), [os.getegid(), *os.getgroups()][-1])
    os.chown(write(OLD), *owner)
    if not may_give_away:
        monkeypatch.setattr(os, "chown", refuse)
    assert rename().exit_code == 0 and Path("pack.yaml").read_bytes() == SHORTER
    assert (Path("pack.yaml").stat().st_uid, Path("pack.yaml").stat().st_gid) == owner


@posix
@pytest.mark.parametrize(("linked", "new"), [(False, LONGER), (True, LONGER), (True, SHORTER)])
def test_a_kill_after_any_step_leaves_a_whole_pack(linked, new):
    pack, seen = write(OLD), []
    if linked:
        os.link(pack, "other.yaml")
    names = set(Path().iterdir())

    def killed_after(step):
        steps = count()

        def watch(frame, event, called):
            on_disk = event == "c_return" and called.__name__ in (
                "write",
                "truncate",
                "fsync",
                "link",
                "replace",
            )
            if on_disk and next(steps) == step:
                os.kill(os.getpid(), signal.SIGKILL)

        sys.setprofile(watch)
        saving.save(pack, new, OLD)

    for step in count():
        pack.write_bytes(OLD)
        if (status := in_a_child(lambda step=step: killed_after(step))) != -signal.SIGKILL:
            break
        seen.append(yaml.safe_load(pack.read_bytes()))
        assert all(left.suffix == ".tmp" for left in set(Path().iterdir()) - names)
    old, changed = map(yaml.safe_load, (OLD, new))
    assert status == 0 and old in seen and changed in seen and all(each in (old, changed) for each in seen)
    assert set(Path().iterdir()) == names


@posix
@pytest.mark.parametrize("linked", [False, True])
@pytest.mark.parametrize("room", [len(OLD) - 20, len(OLD) + 2])
def test_a_full_disk_leaves_the_pack_as_it_was(linked, room):
    import resource

    def refused():
        resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
        with pytest.raises(Refusal, match="too large"):
            saving.save(pack, LONGER, OLD)

    pack = write(OLD)
    if linked:
        os.link(pack, "other.yaml")
    assert in_a_child(refused) == 0 and [file.read_bytes() for file in Path().iterdir()] == [OLD] * (
        1 + linked
    )


@pytest.mark.parametrize("exists", [True, False])
def test_of_two_imports_at_once_one_is_refused(exists, monkeypatch):
    def save_second(*arguments):
        monkeypatch.setattr("generator.design.editing.save", saving.save)
        generator.import_(sheet("First"), into="pack.yaml")
        saving.save(*arguments)

    def sheet(title):
        return write(f"code,title,fragments\nT1,{title} in,RKK LKR LRK KLK LLL\n", f"{title}.csv")

    if exists:
        write(OLD)
    monkeypatch.setattr("generator.design.editing.save", save_second)
    with pytest.raises(generator.RevelError, match="changed while this ran"):
        generator.import_(sheet("Second"), into="pack.yaml")
    assert cards_of("pack.yaml")[0]["title"] == "First in"


def test_a_pack_is_locked_from_the_last_look_at_it_until_it_is_replaced(monkeypatch):
    from filelock import lock_descriptor

    swap, locked = saving._swapped, []

    def try_to_lock(target, data):
        with target.open("rb") as file:
            locked.append(not lock_descriptor(file.fileno(), blocking=False))
        return swap(target, data)

    monkeypatch.setattr(saving, "_swapped", try_to_lock)
    saving.save(write(OLD), SHORTER, OLD)
    assert locked == [True]


def test_an_edit_that_waited_for_a_replaced_pack_is_refused(monkeypatch):
    monkeypatch.setattr(saving, "lock_descriptor", lambda _: write(LONGER, "new.yaml").replace("pack.yaml"))
    with pytest.raises(Refusal, match="changed while this ran"):
        saving.save(write(OLD), SHORTER, OLD)
    assert Path("pack.yaml").read_bytes() == LONGER


def test_a_system_without_nameless_files_saves_too(monkeypatch):
    monkeypatch.delattr(os, "O_TMPFILE", raising=False)
    saving.save(Path("pack.yaml"), OLD, None)
    saving.save(Path("pack.yaml"), LONGER, OLD)
    assert [file.read_bytes() for file in Path().iterdir()] == [LONGER]
