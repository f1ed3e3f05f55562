"""Starts the `revel` command."""

import gc


def main() -> None:
    # Imports and pages make many small objects without cycles, so looking for some is wasted.
    gc.set_threshold(100_000)
    from generator.cli import run

    run()


if __name__ == "__main__":
    main()
