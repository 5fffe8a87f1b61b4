"""Runs a sequence's search for one size, and measures it."""

import json
import resource
import shlex
import shutil
import subprocess
from hashlib import sha256
from pathlib import Path

from records import Run, Sequence


def cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def search(program: str, sequence: Sequence, n: int, options: list[str], work: Path) -> Run:
    """Raises ValueError unless it ends. Its journal and CPU time then stay in `work`, to resume."""
    words = [*shlex.split(sequence.search_at(n)), "-n", str(n), *options]
    folder = work / sha256(shlex.join(words).encode()).hexdigest()[:16]
    folder.mkdir(parents=True, exist_ok=True)
    spent = folder / "seconds"
    seconds = float(spent.read_text()) if spent.exists() else 0
    command = [program, *words, "--journal", "run.journal", "--format", "json"]
    before = cpu_of_children()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as process:
        try:
            printed = process.communicate()[0]
        except KeyboardInterrupt:  # the program has it too, and saves its work
            printed = process.communicate()[0]
    seconds += cpu_of_children() - before
    if process.returncode != 0:
        spent.write_text(str(seconds))
        raise ValueError(
            f"{sequence.id}: n = {n} ended with code {process.returncode}. "
            f"The same command resumes from {folder}"
        )
    output = json.loads(printed)
    shutil.rmtree(folder)
    return {
        "search": sequence.search,
        "with": shlex.join(options),
        "seconds": round(seconds, 2),
        "version": output["version"],
        **output["results"][0],
    }
