"""The `revel` command. It parses arguments and prints; each command imports only what it needs."""

import atexit
import gc
import io
import signal
import sys

import click

from generator import __version__
from generator.cli import design, publish, terminal
from generator.problems import Refusal


class _Revel(click.Group):
    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except Refusal as refusal:
            terminal.show(refusal.problems)
            ctx.exit(1)


@click.group(cls=_Revel, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="revel")
def revel() -> None:
    """Turn YAML puzzle packs into proven, print-ready games.

    PATHS are packs, or folders of them. With none, ./content is read if it exists, else the shipped packs.

    Exit status: 0 done, 1 the content or the files have a problem, 2 wrong usage.
    """


for command in (*design.COMMANDS, *publish.COMMANDS):
    revel.add_command(command)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a title in Greek must not crash an ASCII terminal
            stream.reconfigure(errors="backslashreplace")
    gc.set_threshold(100_000)  # pages are many small objects without cycles: looking for some is wasted
    atexit.register(gc.freeze)  # nor is there any need to look on the way out
    # Being told to stop should tidy up just as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    revel(prog_name="revel")
