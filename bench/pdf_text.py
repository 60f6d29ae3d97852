#!/usr/bin/env python3
"""Time `reread text` beside `pdftotext -layout`, as whole processes, and compare the words that they find."""

import argparse
import subprocess
import time
from collections import Counter
from pathlib import Path

RUNS = 5


def fastest(command: list[str]) -> tuple[float, Counter[str]]:
    """The shortest of several runs in milliseconds, and the words printed."""
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        output = subprocess.run(command, capture_output=True, check=True).stdout
        times.append(1000 * (time.perf_counter() - start))
    return min(times), Counter(output.decode().split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", help="a release build of reread")
    parser.add_argument("pdfs", nargs="+", type=Path)
    args = parser.parse_args()

    our_total = their_total = 0.0
    slower = shared_words = all_words = 0
    for pdf in args.pdfs:
        ours, our_words = fastest([args.program, "text", str(pdf)])
        theirs, their_words = fastest(["pdftotext", "-layout", str(pdf), "-"])
        our_total += ours
        their_total += theirs
        shared_words += (our_words & their_words).total()
        all_words += their_words.total()
        if ours > theirs:
            slower += 1
            print(f"slower on {pdf.name}: {ours:.1f} ms against {theirs:.1f} ms")

    count = len(args.pdfs)
    print(f"reread {our_total / count:.1f} ms a file, pdftotext {their_total / count:.1f} ms")
    print(f"slower on {slower} of {count}; {shared_words / all_words:.2%} of pdftotext's words found")


if __name__ == "__main__":
    main()
