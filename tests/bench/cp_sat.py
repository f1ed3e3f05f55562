"""Counts a card's solutions with OR-Tools CP-SAT, as a cross-check and a yardstick."""

from ortools.sat.python import cp_model


class _Counter(cp_model.CpSolverSolutionCallback):
    count = 0

    def on_solution_callback(self):
        self.count += 1


def count(puzzle):
    model = cp_model.CpModel()
    (_ribbon if hasattr(puzzle, "fragments") else _signal)(model, puzzle)
    solver, counter = cp_model.CpSolver(), _Counter()
    solver.parameters.enumerate_all_solutions = True
    solver.parameters.num_workers = 1
    solver.solve(model, counter)
    return counter.count


def _ribbon(model, puzzle):
    setup = puzzle.setup
    cells = [{letter: model.new_bool_var("") for letter in setup.letters} for _ in range(setup.length)]
    for cell in cells:
        model.add_exactly_one(cell.values())
    for letter, copies, _ in setup.symbols:
        model.add(sum(cell[letter] for cell in cells) == copies)
    for fragment in puzzle.fragments:
        fits = []
        for start in range(setup.length - len(fragment) + 1):
            # Tied both ways, so that each row is counted once.
            letters, fit = (
                [cells[start + at][letter] for at, letter in enumerate(fragment)],
                model.new_bool_var(""),
            )
            model.add_bool_and(letters).only_enforce_if(fit)
            model.add_bool_or([~letter for letter in letters]).only_enforce_if(~fit)
            fits.append(fit)
        model.add_bool_or(fits)


def _signal(model, puzzle):
    digits = [model.new_int_var(0, puzzle.setup.max_digit, "") for _ in puzzle.received]
    changed = [model.new_bool_var("") for _ in digits]
    for digit, change, received in zip(digits, changed, puzzle.received, strict=True):
        model.add(digit != int(received)).only_enforce_if(change)
        model.add(digit == int(received)).only_enforce_if(~change)
    model.add(sum(changed) == puzzle.setup.errors)
    for positions, total in puzzle.checks:
        model.add(sum(digits[position - 1] for position in positions) == total)
