"""Extends the studies in experiments/, and generates their b-files and table of results."""

import argparse
import json
import os
import shutil
import sys

from records import ROOT, RUNS, find
from results import generated
from search import Runner

RESOURCES = ("--threads", "--time-limit", "--memory")


def sizes(text: str) -> range:
    first, _, last = text.partition("..")
    if not (listed := range(int(first), int(last or first) + 1)):
        raise ValueError(text)
    return listed


def run(arguments: argparse.Namespace) -> None:
    sequence = find(arguments.sequence)
    program = shutil.which(os.environ.get("QUEENS", str(ROOT / "build/bin/queens")))
    if program is None:
        raise ValueError("there is no program: build it, or name it in QUEENS")
    given = vars(arguments)
    resources = [word for name in RESOURCES if given[name] for word in (name, given[name])]
    runner = Runner(program, ROOT / "build/studies", resources)
    confirmation = ["--certificate", "FILE"] if arguments.certify else []
    if arguments.cross_check is not None:
        confirmation += ["--cross-check"]
        confirmation += ["--method", arguments.cross_check] if arguments.cross_check else []
    for n in arguments.sizes:
        found = runner.search(sequence, n, confirmation)
        sequence.term_of(found)
        with (sequence.folder / RUNS).open("a", encoding="utf-8") as runs:
            runs.write(json.dumps(found, separators=(",", ":")) + "\n")
        print(n, sequence.terms()[n], f"[{found['evidence']}] {found['seconds']} s", flush=True)


def write(_: argparse.Namespace) -> None:
    for path, text in generated().items():
        draft = path.with_suffix(".part")
        draft.write_text(text, "utf-8")
        draft.replace(path)


def check(_: argparse.Namespace) -> None:
    stale = [
        str(path.relative_to(ROOT))
        for path, text in generated().items()
        if not path.exists() or path.read_text("utf-8") != text
    ]
    if stale:
        raise ValueError(f"out of date: {', '.join(stale)}. Run python3 scripts/studies write")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 scripts/studies", description=__doc__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    runner = commands.add_parser("run", help="compute terms, and add them to the study's runs")
    runner.add_argument("sequence", help="an A-number from a study.toml")
    runner.add_argument("sizes", type=sizes, help="such as 21 or 1..21")
    runner.add_argument("--certify", action="store_true", help="with certificates in build/studies")
    runner.add_argument(
        "--cross-check", nargs="?", const="", metavar="'A B'", help="by two methods, or these two"
    )
    for name in RESOURCES:
        runner.add_argument(name, dest=name, metavar="N", help="as for queens")
    runner.set_defaults(command=run)
    commands.add_parser("write", help="generate the files").set_defaults(command=write)
    commands.add_parser("check", help="fail if they are out of date").set_defaults(command=check)
    arguments = parser.parse_args()
    try:
        arguments.command(arguments)
    except (OSError, ValueError) as error:
        sys.exit(f"studies: error: {error}")


main()
