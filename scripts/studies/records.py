"""The studies as they are stored: the sequences of each study.toml, and the runs behind them."""

import json
import re
import tomllib
from dataclasses import MISSING, dataclass, field, fields
from datetime import date
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
EXPERIMENTS = ROOT / "experiments"
RUNS = "runs.jsonl"
TERMS = ("value", "count", "classes")

# A result of `queens --format json`, with its "search", the options it ran "with", and "seconds".
Run = dict[str, Any]


def read_bfile(path: Path) -> dict[int, int]:
    """Lines that do not start with a number are titles or comments."""
    terms = {}
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        if pair := re.fullmatch(r"\s*(\d+)[\s,;]+(-?\d+)\s*(#.*)?", line):
            terms[int(pair[1])] = int(pair[2])
        elif re.match(r"\s*-?\d", line):
            raise ValueError(f"{path}:{number}: expected n and its term")
    if not terms:
        raise ValueError(f"{path}: there are no terms")
    return terms


def read_runs(folder: Path) -> list[Run]:
    """By search and size. A later run of a command replaces an earlier one that it agrees with."""
    path = folder / RUNS
    latest: dict[tuple[str, int, str, str], Run] = {}
    lines = path.read_text("utf-8-sig").splitlines() if path.exists() else []
    for number, line in enumerate(lines, 1):
        if not line.strip():
            continue
        try:
            run = json.loads(line)
            answer = str([run.get(term) for term in TERMS])
            latest[run["search"], run["n"], run["with"], answer] = run
        except (ValueError, KeyError, AttributeError) as error:
            raise ValueError(f"{path}:{number}: this is not a whole run; remove it") from error
    return [latest[key] for key in sorted(latest)]


@dataclass
class Sequence:
    """One [[sequence]] of a study.toml; experiments/README.md describes the keys."""

    folder: Path
    id: str
    name: str
    search: str
    term: str
    published: str
    copy: str
    elsewhere: dict[str, int] = field(default_factory=dict)
    unproved_from: int | None = None
    remarks: str = ""
    next: str = ""

    @property
    def bfile(self) -> Path:
        return self.folder / f"b{self.id[1:]}.txt"

    def published_terms(self) -> dict[int, int]:
        return read_bfile(self.folder / self.published)

    def known_terms(self) -> dict[int, int]:
        return self.published_terms() | {int(n): term for n, term in self.elsewhere.items()}

    def new_sizes(self) -> list[int]:
        known = self.known_terms()
        return [n for n in self.runs() if n not in known]

    def runs(self) -> dict[int, list[Run]]:
        by_size: dict[int, list[Run]] = {}
        for run in read_runs(self.folder):
            if run["search"] == self.search:
                by_size.setdefault(run["n"], []).append(run)
        return by_size

    def term_of(self, run: Run) -> int:
        if self.term not in run:
            raise ValueError(f"{self.id}: the result for n = {run['n']} has no '{self.term}'")
        return int(run[self.term])

    def terms(self) -> dict[int, int]:
        """The computed terms. Raises ValueError if two runs differ, or a run and the entry."""
        published = self.known_terms()
        terms = {}
        for n, runs in self.runs().items():
            values = {self.term_of(run) for run in runs}
            if len(values) > 1:
                raise ValueError(f"{self.id}: the runs for n = {n} differ: {sorted(values)}")
            terms[n] = values.pop()
            if terms[n] != published.get(n, terms[n]):
                raise ValueError(
                    f"{self.id}: n = {n} gives {terms[n]}, not the published {published[n]}. "
                    f"Remove the run from {self.folder / RUNS}, or record an erratum"
                )
        return terms

    def search_at(self, n: int) -> str:
        """The search, with that sequence's term for each A000000(N), and n for each other N."""

        def fill(match: re.Match[str]) -> str:
            known = find(match[1]).terms() if match[1] else {n: n}
            if n not in known:
                raise ValueError(f"{self.id}: first run {match[1]} for n = {n}")
            return str(known[n])

        return re.sub(r"(A\d{6})\(N\)|\bN\b", fill, self.search)


def read_sequence(folder: Path, entry: dict[str, Any]) -> Sequence:
    keys = {key.name: key for key in fields(Sequence)[1:]}
    for name, value in entry.items():
        if name not in keys:
            raise ValueError(f"unknown key '{name}'; choose from {', '.join(keys)}")
        if name == "elsewhere":
            if not isinstance(value, dict) or not all(type(v) is int for v in value.values()):
                raise ValueError("elsewhere has the form { 20 = 51 }")
        elif name == "unproved_from":
            if type(value) is not int:
                raise ValueError("unproved_from is a number")
        elif not isinstance(value, str | date):
            raise ValueError(f"{name} is text in quotes")
    for name, key in keys.items():
        if name not in entry and key.default is MISSING and key.default_factory is MISSING:
            raise ValueError(f"a sequence lacks the key '{name}'")
    one = Sequence(folder, **{k: str(v) if isinstance(v, date) else v for k, v in entry.items()})
    one.id = one.id.upper()
    if not re.fullmatch(r"A\d{6}", one.id):
        raise ValueError(f"'{one.id}' is not an A-number")
    if one.term not in TERMS:
        raise ValueError(f"unknown term '{one.term}'; choose from {', '.join(TERMS)}")
    if (folder / one.published).resolve() == one.bfile.resolve():
        raise ValueError(f"{one.bfile.name} is generated here; keep the published one in ../oeis")
    return one


def sequences() -> list[Sequence]:
    found: dict[str, Sequence] = {}
    for path in sorted(EXPERIMENTS.glob("*/study.toml")):
        try:
            study = tomllib.loads(path.read_text("utf-8-sig"))
            if list(study) != ["sequence"] or not isinstance(study["sequence"], list):
                raise ValueError("each entry starts with [[sequence]]")
            for entry in study["sequence"]:
                one = read_sequence(path.parent, entry)
                if found.setdefault(one.id, one) is not one:
                    raise ValueError(f"{one.id} is already in {found[one.id].folder.name}")
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from error
    return list(found.values())


def find(a_number: str) -> Sequence:
    for sequence in sequences():
        if sequence.id == a_number.upper():
            return sequence
    raise ValueError(f"no study.toml has the sequence {a_number}")
