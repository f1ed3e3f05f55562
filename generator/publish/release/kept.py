"""What preflight found in an output folder's files at its last release, kept in the user's cache."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, msgpack, structs

from generator import caches
from generator.proof.cards import digest
from generator.publish.fingerprints import program
from generator.publish.manifest import sha256
from generator.publish.preflight.findings import Findings, Reading


class KeptFindings:
    """Each is kept under a digest of the file's bytes, of its entry in the manifest, and of the checker."""

    def __init__(self, out: Path, readings: Sequence[Reading]) -> None:
        self._name = f"release-{digest(str(out.resolve()))[:24]}"
        self._keys = {each.entry.path: _key(each) for each in readings}
        kept: dict[str, Findings] = {}
        with suppress(DecodeError):
            kept = msgpack.decode(caches.read(self._name), type=dict[str, Findings])
        self.findings = {path: kept[key] for path, key in self._keys.items() if key in kept}
        self.due = [each for each in readings if each.entry.path not in self.findings]

    def save(self, findings: Mapping[str, Findings]) -> None:
        if self.due:
            caches.write(
                self._name, msgpack.encode({key: findings[path] for path, key in self._keys.items()})
            )


def _key(reading: Reading) -> str:
    """Without what can change while the file stays the same: its folder, and what it was drawn from."""
    entry = structs.replace(reading.entry, fingerprint="", inputs="", warned=())
    return sha256(msgpack.encode([entry, reading[2:], program()]))
