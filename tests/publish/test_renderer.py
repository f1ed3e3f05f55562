import pickle
import subprocess
import sys

import pytest

from generator.documents.kit import plan
from generator.formats import OutputSpec
from generator.publish.build import proven_kits
from generator.publish.renderer import Renderer
from tests.helpers import RIBBON, SIGNAL

DRAW = """
import pickle, sys
from generator.publish.renderer import Renderer
kit, output = pickle.load(sys.stdin.buffer)
sys.stdout.buffer.write(next(Renderer().files([kit], output, [])).data)
"""


@pytest.mark.slow
def test_a_pickled_kit_draws_the_same_bytes_in_another_process():
    for kit in proven_kits([RIBBON, SIGNAL])[0]:
        output = OutputSpec("answers-booklet", flip="short")
        drawn = subprocess.check_output([sys.executable, "-c", DRAW], input=pickle.dumps((kit, output)))
        assert drawn == next(Renderer().files([kit], output, [])).data


def test_jobs_that_differ_only_in_their_cards_do_not_share_a_plan():
    [kit], _ = proven_kits([RIBBON])
    job = Renderer().job(kit.deck, OutputSpec())
    fewer = type(job)(kit.only({"RR01"}).deck, job.output, job.pen)
    assert len(plan(fewer).pages["cards"]) == 1 < len(plan(job).pages["cards"])
