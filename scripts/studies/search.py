"""Runs a sequence's search for one size, and measures it."""

import json
import resource
import shlex
import shutil
import subprocess
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from records import Run, Sequence


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


@dataclass
class Runner:
    program: str
    work: Path  # for journals and certificates
    resources: list[str] = field(default_factory=list)  # options that change no result

    def timed(self, words: list[str]) -> Run:
        """Raises ValueError unless it ends. Its journal and CPU time are then kept, to resume."""
        folder = self.work / sha256(shlex.join(words).encode()).hexdigest()[:16]
        folder.mkdir(parents=True, exist_ok=True)
        spent = folder / "seconds"
        seconds = float(spent.read_text()) if spent.exists() else 0
        output = ["--journal", str(folder / "run.journal"), "--format", "json"]
        command = [self.program, *words, *self.resources, *output]
        before = cpu_of_children()
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            try:
                printed = process.communicate()[0]
            except KeyboardInterrupt:  # the program has it too, and saves its work
                printed = process.communicate()[0]
        seconds += cpu_of_children() - before
        if code := process.returncode:
            spent.write_text(str(seconds))
            advice = ". To resume it for the study, run this script again" if code == 3 else ""
            raise ValueError(f"queens {shlex.join(words)} ended with code {code}{advice}")
        answer = json.loads(printed)
        shutil.rmtree(folder)
        return {"seconds": round(seconds, 2), "version": answer["version"], **answer["results"][0]}

    def search(self, sequence: Sequence, n: int, check: list[str]) -> Run:
        """`check` has the options that confirm the result, with FILE for a certificate."""
        goal, *problem = shlex.split(f"{sequence.search_at(n)} -n {n}")
        certificate = str(self.work / f"{sequence.id}-{n}.cert")
        run = self.timed([goal, *problem, *(certificate if w == "FILE" else w for w in check)])
        if "value" in run and "witness" not in run:  # a sweep counts placements that it never holds
            solve = ["solve", *(word for word in problem if word != "--classes")]
            run["witness"] = self.timed(solve)["witness"]
        return {"search": sequence.search, "with": shlex.join(check), **run}
