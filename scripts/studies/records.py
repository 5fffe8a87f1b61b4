"""The studies as they are stored: the sequences of each study.toml, and the runs behind them."""

import json
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
EXPERIMENTS = ROOT / "experiments"
RUNS = "runs.jsonl"

# A result of `queens --format json`, with its "search", the options it ran "with", and "seconds".
Run = dict[str, Any]


def read_bfile(path: Path) -> dict[int, int]:
    lines = (line.split() for line in path.read_text("utf-8-sig").splitlines())
    return {int(line[0]): int(line[1]) for line in lines if line and not line[0].startswith("#")}


def read_runs(folder: Path) -> list[Run]:
    """By search and size. A later run of a command replaces an earlier one that it agrees with."""
    path = folder / RUNS
    latest: dict[tuple[str, int, str, str], Run] = {}
    for line in path.read_text("utf-8-sig").splitlines() if path.exists() else []:
        if line.strip():
            run = json.loads(line)
            answer = str([run.get(term) for term in ("value", "count", "classes")])
            latest[run["search"], run["n"], run["with"], answer] = run
    return [latest[key] for key in sorted(latest)]


def as_line(run: Run) -> str:
    return json.dumps(run, separators=(",", ":")) + "\n"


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
                raise ValueError(f"{self.id}: n = {n} gives {terms[n]}, not {published[n]}")
        return terms

    def search_at(self, n: int) -> str:
        """The search, with that sequence's term for each A000000(N), and n for each other N."""

        def fill(match: re.Match[str]) -> str:
            known = find(match[1]).terms() if match[1] else {n: n}
            if n not in known:
                raise ValueError(f"{self.id}: first run {match[1]} for n = {n}")
            return str(known[n])

        return re.sub(r"(A\d{6})\(N\)|\bN\b", fill, self.search)


def sequences() -> list[Sequence]:
    found = []
    for path in sorted(EXPERIMENTS.glob("*/study.toml")):
        try:
            entries = tomllib.loads(path.read_text("utf-8-sig"))["sequence"]
            found += [Sequence(path.parent, **entry) for entry in entries]
        except (tomllib.TOMLDecodeError, KeyError, TypeError) as error:
            raise ValueError(f"{path}: {error}") from error
    return found


def find(a_number: str) -> Sequence:
    for sequence in sequences():
        if sequence.id == a_number.upper():
            return sequence
    raise ValueError(f"no study.toml has the sequence {a_number}")
