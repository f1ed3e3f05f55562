"""The one JSON document that `--json` prints."""

import json
from collections.abc import Sequence
from typing import Any

import click

from generator.problems import Problem, passes


def emit(problems: Sequence[Problem], **more: object) -> None:
    click.echo(
        json.dumps(
            {"ok": passes(problems), **more, "problems": [_plain(each) for each in problems]}, indent=1
        )
    )


def _plain(problem: Problem) -> dict[str, Any]:
    place = problem.place
    return {
        "severity": problem.severity,
        "kind": problem.kind,
        "file": place and place.file,
        "line": place and place.line,
        "column": place and place.column,
        "code": problem.code,
        "message": "\n".join([f"{problem.summary}.", *problem.evidence, problem.remedy]),
        "evidence": problem.evidence,
        "remedy": problem.remedy,
        "fixes": [
            {"text": fix.text, "answer": fix.answer, "challenge": fix.challenge} for fix in problem.fixes
        ],
    }
