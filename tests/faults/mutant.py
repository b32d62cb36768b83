#!/usr/bin/env python3
"""Shows that the harness can fail: builds the program without its version check, and expects that to be caught."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
RULES = "src/domain/decide/transitions.rs"
CHECK = "    ensure_seen(recorded, &request, expected, transition)?;\n"
FINDING = "FAILED  an accepted command's stated version is the one before its event"


def build(target):
    with tempfile.TemporaryDirectory(prefix="countersign-mutant-") as folder:
        source = Path(folder, "source")
        shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns("target", ".git", "node_modules"))
        rules = (source / RULES).read_text()
        if rules.count(CHECK) != 1:
            sys.exit(f"{RULES} no longer has the line {CHECK.strip()}; update {__file__}")
        (source / RULES).write_text(rules.replace(CHECK, ""))
        cargo = [os.environ.get("CARGO", "cargo"), "build", "--locked", "--bin", "countersign"]
        subprocess.run([*cargo, "--target-dir", target], cwd=source, check=True)
    return target / "debug/countersign"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--target-dir", type=Path, default=ROOT / "target/mutant")
    binary = build(parser.parse_args().target_dir.resolve())
    harness = [sys.executable, HERE / "crashes.py", "--binary", binary]
    run = subprocess.run(harness, stdout=subprocess.PIPE, text=True, check=False)
    print("".join(f"  | {line}\n" for line in run.stdout.splitlines()), end="")
    is_caught = run.returncode == 1 and FINDING in run.stdout
    print("1 passed, 0 failed" if is_caught else "The harness did not catch it.\n0 passed, 1 failed")
    return 0 if is_caught else 1


if __name__ == "__main__":
    sys.exit(main())
