"""Round & Revel: YAML puzzle definitions in, proven print-and-play games out.

The names in `__all__` are the Python API. They load on first use; every other name is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from generator.api.commands import build, explain, generate, preflight, release, validate
    from generator.api.packs import export, fix, import_
    from generator.api.results import RevelError

__version__ = "1.2.0"
__all__ = [
    "RevelError",
    "build",
    "explain",
    "export",
    "fix",
    "generate",
    "import_",
    "preflight",
    "release",
    "validate",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("generator.api.commands"), name)
