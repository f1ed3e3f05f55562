"""The `revel` command. It parses arguments, calls the API, and prints."""

import atexit
import gc
import io
import os
import signal
import sys

import click

from generator import RevelError, __version__
from generator.cli import design, errata, project, publish, terminal
from generator.problems import Refusal


class _Revel(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        ctx.color = False if os.environ.get("NO_COLOR") else None
        try:
            return super().invoke(ctx)
        except (RevelError, Refusal) as error:
            problems = error.found if isinstance(error, RevelError) else error.problems
            terminal.show(problems)
            ctx.exit(terminal.status(problems))


@click.group(cls=_Revel, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="revel")
def revel() -> None:
    """Turn YAML puzzle packs into proven, print-ready games.

    PATHS are packs, or folders of them. With none, the project in or above this folder is read; if
    there is none, the shipped packs.

    Exit status: 0 done, 1 the content or the files have a problem, 2 wrong usage.
    """


for command in (*project.COMMANDS, *design.COMMANDS, *publish.COMMANDS, *errata.COMMANDS):
    revel.add_command(command)


def run() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a title in Greek must not crash an ASCII terminal
            stream.reconfigure(errors="backslashreplace")
    atexit.register(gc.freeze)  # there is no need to look for cycles on the way out
    # Being told to stop should tidy up just as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    revel(prog_name="revel")
