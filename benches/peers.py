"""Compares the release build with OR-Tools CP-SAT and NumPy, in CPU time, within one run.

    pip install ortools numpy
    cargo build --release
    python3 benches/peers.py [POSITIONS.jsonl ...]

Our times include starting the process. The peers' times leave out their imports, and for
CP-SAT building the model.
"""

import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy
from ortools.sat.python import cp_model

ROOT: Path = Path(__file__).resolve().parent.parent
PROGRAM: Path = ROOT / "target" / "release" / "magic-square"
CP_SAT_SECONDS: float = 1.0

Grid = list[list[int]]
# The status, as `solve --format json` names it, and the CPU seconds.
Answer = tuple[str, float]


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(arguments: list[str], text: str = "") -> tuple[str, float]:
    before = children_cpu()
    done = subprocess.run([PROGRAM, *arguments], input=text, capture_output=True, text=True)
    if done.returncode == 2:
        sys.exit(done.stderr)
    return done.stdout, children_cpu() - before


def ours(grid: Grid) -> Answer:
    output, seconds = run(["solve", "--format", "json"], json.dumps(grid))
    return json.loads(output)["status"], seconds


def cp_sat(grid: Grid) -> Answer:
    n = len(grid)
    model = cp_model.CpModel()
    rows = [[model.new_int_var(clue or 1, clue or n * n, "") for clue in row] for row in grid]
    model.add_all_different(cell for row in rows for cell in row)
    diagonals = [[rows[i][i] for i in range(n)], [rows[i][n - 1 - i] for i in range(n)]]
    for line in [*rows, *map(list, zip(*rows)), *diagonals]:
        model.add(sum(line) == n * (n * n + 1) // 2)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = CP_SAT_SECONDS
    before = time.process_time()
    status = solver.solve(model)
    names = {cp_model.OPTIMAL: "solved", cp_model.INFEASIBLE: "impossible"}
    return names.get(status, "unknown"), time.process_time() - before


def summary(answers: list[Answer]) -> str:
    decided = [seconds for status, seconds in answers if status != "unknown"]
    quick, slow = (sum(seconds < limit for seconds in decided) for limit in (0.1, 1.0))
    return f"{quick} in 100 ms, {slow} in 1 s, total {total(answers):.2f} s"


def total(answers: list[Answer]) -> float:
    return sum(seconds for _, seconds in answers)


def compare_search(file: Path) -> None:
    sets: dict[str, list[Grid]] = defaultdict(list)
    for line in file.read_text().splitlines():
        position = json.loads(line)
        sets[position["set"]].append(position["grid"])
    for name, grids in sets.items():
        mine, theirs = [ours(grid) for grid in grids], [cp_sat(grid) for grid in grids]
        for grid, (a, _), (b, _) in zip(grids, mine, theirs):
            if {a, b} == {"solved", "impossible"}:
                sys.exit(f"the solvers disagree on {grid}")
        print(f"{name}, {len(grids)} positions: {total(theirs) / total(mine):.0f} times less CPU")
        print(f"  magic-square: {summary(mine)}\n  CP-SAT:       {summary(theirs)}", flush=True)


def load_seconds(file: Path, delimiter: str | None) -> float:
    before = time.process_time()
    numpy.loadtxt(file, delimiter=delimiter)
    return time.process_time() - before


def compare_reading() -> None:
    text, csv = (run(["make", "2000", "--format", form])[0] for form in ("text", "csv"))
    files = [
        ("text", text, None),
        ("CSV", csv, ","),
        ("CSV under a comment", "# A title\n" + csv, ","),
        # Bars between the cells take a text through all the reader's stages.
        ("Cells between bars", csv.replace(",", "|"), "|"),
    ]
    for label, contents, delimiter in files:
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder) / "square"
            file.write_text(contents)
            pairs = [(run(["check", str(file)])[1], load_seconds(file, delimiter)) for _ in range(9)]
        mine, theirs = (statistics.median(seconds) for seconds in zip(*pairs))
        print(f"check, order 2,000, {label}: {mine:.3f} s, {mine / theirs:.2f} times loadtxt")


def main() -> None:
    files = [Path(name) for name in sys.argv[1:]]
    if not files:
        compare_reading()
    for file in files or [ROOT / "tests" / "data" / "positions.jsonl"]:
        compare_search(file)


if __name__ == "__main__":
    main()
