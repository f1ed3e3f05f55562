"""All that is remembered to save time. None of it bears on a result.

In memory, every cache belongs to the run, and `forget` drops them all. On disk, it is the user's cache.
"""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])
_CACHES: list[Any] = []
_MONTH = 30 * 24 * 3600


def cached(most: int) -> Callable[[Function], Function]:
    """Keeps so many of a function's results, until the run ends."""

    def keep(function: Function) -> Function:
        _CACHES.append(lru_cache(most)(function))
        return cast(Function, _CACHES[-1])

    return keep


def forget() -> None:
    """Starts a new run: any file may have changed."""
    for cache in _CACHES:
        cache.cache_clear()


@cached(1)
def _folder() -> Path:
    from platformdirs import user_cache_path

    return user_cache_path("round-and-revel", appauthor=False)


def read(name: str) -> bytes:
    """Empty, if nothing is kept."""
    with suppress(OSError):
        return (_folder() / name).read_bytes()
    return b""


def write(name: str, data: bytes) -> None:
    """Whole or not at all."""
    with suppress(OSError):
        _tidy()
        (draft := _folder() / f"{name}.{os.getpid()}").write_bytes(data)
        draft.replace(_folder() / name)


@cached(1)
def _tidy() -> None:
    _folder().mkdir(0o700, parents=True, exist_ok=True)
    for file in _folder().iterdir():
        if file.stat().st_mtime < time.time() - _MONTH:
            file.unlink()
