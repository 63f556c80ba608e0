#!/usr/bin/python3
"""Fuzzes one language for so many seconds of CPU time, and lists the findings. docs/fuzzing.md has more."""

import argparse
import hashlib
import os
import resource
import shutil
import subprocess
import sys
import time
from pathlib import Path

import seeds

# Recording where each block was allocated would halve the speed. Run a finding again to see that.
ENVIRONMENT = {
    "ASAN_OPTIONS": "malloc_context_size=0:quarantine_size_mb=16:detect_leaks=0",
    "UBSAN_OPTIONS": "print_stacktrace=1",
}
# The entropic schedule would take most of the time: a compile has thousands of features.
TUNING = ("-max_len=8192", "-mutate_depth=3", "-timeout=120", "-rss_limit_mb=2048", "-entropic=0")


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def running_seconds(pid: int) -> float:
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def prepare(language: str, folder: Path, every: int) -> None:
    for name in ("corpus", "findings", "outputs"):
        (folder / name).mkdir(parents=True, exist_ok=True)
    (folder / "dictionary").write_text(seeds.dictionary(language))
    for seed in seeds.seeds(language)[::every]:
        data = seed.encode()
        (folder / "corpus" / hashlib.sha1(data).hexdigest()).write_bytes(data)


def command(fuzzer: Path, language: str, folder: Path) -> list[str]:
    findings = folder / "findings"
    places = [f"--findings={findings}", f"-artifact_prefix={findings}/", f"-dict={folder / 'dictionary'}"]
    places.append(f"--outputs={folder / 'outputs'}")
    return [str(fuzzer), f"--language={language}", *places, *TUNING]


def run(arguments: list[str], folder: Path, seconds: float) -> bool:
    """Until the time is spent, or a crash. Returns whether there was one, whose log goes beside its input."""
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen([*arguments, folder / "corpus"], stderr=log, env=os.environ | ENVIRONMENT) as fuzzer,
    ):
        # RLIMIT_CPU counts the timer's ticks, which on a busy machine ends a run early.
        while fuzzer.poll() is None and running_seconds(fuzzer.pid) < seconds:
            time.sleep(0.2)
        fuzzer.kill()
    has_crashed = False
    for path in list((folder / "findings").iterdir()):
        if path.name.startswith(("crash-", "timeout-", "oom-")) and not path.with_suffix(".txt").exists():
            path.with_suffix(".txt").write_text((folder / "log").read_text(errors="replace")[-12000:])
            (folder / "corpus" / path.name.partition("-")[2]).unlink(missing_ok=True)
            has_crashed = True
    return has_crashed


def validate_outputs(folder: Path) -> None:
    for module in (folder / "outputs").glob("*.wasm"):
        done = subprocess.run(["wasm-validate", module], capture_output=True, text=True, errors="replace")
        if done.returncode:
            (folder / "findings" / f"wasm-{module.stem}.txt").write_text(done.stderr)
            shutil.copy(module.with_suffix(""), folder / "findings" / f"wasm-{module.stem}")
    shutil.rmtree(folder / "outputs")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=seeds.WORD_SOURCES)
    parser.add_argument(
        "work", type=Path, help="holds a folder for each language, with its corpus and findings"
    )
    parser.add_argument("--build-dir", type=Path, default=seeds.TESTS.parent / "build-sanitize")
    parser.add_argument("--seconds", type=float, default=1200, help="of CPU time; default: 20 minutes")
    parser.add_argument(
        "--runs", type=int, help="stop after this many inputs instead, the same ones each time"
    )
    parser.add_argument("--every", type=int, default=1, help="take only every Nth seed")
    options = parser.parse_args()

    folder = options.work / options.language
    findings = folder / "findings"
    shutil.rmtree(folder / "earlier", ignore_errors=True)
    if findings.exists():
        findings.rename(folder / "earlier")
    prepare(options.language, folder, options.every)
    # A copy, so that the build may go on meanwhile.
    fuzzer = Path(shutil.copy(options.build_dir / "shale_fuzz", folder))
    arguments = [*command(fuzzer, options.language, folder), "-report_slow_units=1000"]
    if options.runs:
        run([*arguments, f"-runs={options.runs}", "-seed=1"], folder, options.seconds)
    while not options.runs and run(arguments, folder, max(options.seconds - cpu_seconds(), 0)):
        print(f"a crash after {cpu_seconds():.0f} s", flush=True)

    seconds = cpu_seconds()
    validate_outputs(folder)

    reports = sorted(findings.glob("*.txt"))
    for report in reports:
        print(report)
    progress = [
        line for line in (folder / "log").read_text(errors="replace").splitlines() if " cov: " in line
    ]
    print(*progress[-1:], f"{len(reports)} findings in {seconds:.0f} s of CPU time", sep="\n")
    return 1 if reports or not progress or (not options.runs and seconds < options.seconds - 1) else 0


if __name__ == "__main__":
    sys.exit(main())
