"""The steps of scripts/build-module that binaryen lacks. Each takes a module's text as binaryen writes it.

usage: shrink_module.py trap-panics | trap PATTERN | arrange MODULE_FILE
"""

import re
import struct
import sys
from collections import defaultdict
from pathlib import Path

FUNCTION = re.compile(r"^ \(func \$(\S+).*\n(?:  .*\n)* \)\n", re.MULTILINE)
LOCAL = re.compile(r"(\(local(?:\.get|\.set|\.tee)? )([^\s)]+)")
PANIC = re.compile(r"(core|alloc|std).*(panicking::|::panic_|_fail|handle_error|handle_alloc_error|capacity_overflow)")
# What words a panic's message.
PANIC_PRINTER = re.compile(r"<std.*panicking::|<core.*PadAdapter|<&?(core|regex_lite|u\d+|usize).*::Debug>::fmt")
# Only panics, and errors about a number in the wrong place, would print a float.
FLOAT_PRINTER = re.compile(r"core.*::fmt::float::float_to_\w+_common")
SHARED = re.compile(r'"(shared:[^"]*)"')
CONSTANTS = re.compile(r'^( \(data \$\.rodata \(i32\.const (\d+)\) ")(.*)"\)$', re.MULTILINE)
ESCAPES = {"t": 9, "n": 10, "r": 13, '"': 34, "'": 39, "\\": 92}
# Few functions have more parameters, so nearly all can number their other locals from here.
FIRST_LOCAL = 8
# Functions are alike if they share runs of so many instructions. A run that more functions have tells nothing.
RUN = 3
COMMON = 120


def trapped(module: str, names: re.Pattern[str], body: str = "unreachable") -> str:
    """Gives each function of such a name a trap, or another instruction, for its body."""

    def trap(function: re.Match[str]) -> str:
        head = function[0].partition("\n")[0]
        return f"{head}\n  ({body})\n )\n" if names.match(function[1]) else function[0]

    return FUNCTION.sub(trap, module)


def without_locations(segment: re.Match[str]) -> str:
    """Zeroes the file, line and column of each place that may panic."""
    letters = re.findall(r"\\([0-9a-f]{2})|\\(.)|(.)", segment[3])
    original = bytes(int(code, 16) if code else ESCAPES[mark] if mark else ord(plain) for code, mark, plain in letters)
    data, start = bytearray(original), int(segment[2])
    for at in range(0, len(data) - 15, 4):
        address, length = struct.unpack_from("<2I", original, at)
        path = slice(address - start, address - start + length + 1)
        if address >= start and length < 200 and re.fullmatch(rb"[\w./-]+\.rs\0", original[path]):
            data[path], data[at : at + 16] = bytes(length + 1), bytes(16)
    return segment[1] + "".join(f"\\{byte:02x}" for byte in data) + '")'


def with_like_locals(function: str) -> str:
    """Gives the frame's address the same number in every function, and the other locals the next ones."""
    head, _, body = function.partition("\n")
    declared = dict(re.findall(r"^  \(local (\S+) (.+)\)$", body, re.MULTILINE))
    if not declared:
        return function
    body = re.sub(r"^  \(local .*\n", "", body, flags=re.MULTILINE)
    frame = re.search(r"\(global\.set \S+\s+\(local\.tee (\S+)", body)
    first = [frame[1]] if frame and frame[1] in declared else []
    unused = max(0, FIRST_LOCAL - head.count("(param ")) + (not first)
    rest = [name for name in declared if name not in first]
    lines = [f"  (local $unused{number} i32)\n" for number in range(unused)]
    lines += [f"  (local {name} {declared[name]})\n" for name in first + rest]
    numbers = {name: f"$local{number}" for number, name in enumerate(first + rest)}
    return head + "\n" + LOCAL.sub(lambda use: use[1] + numbers.get(use[2], use[2]), "".join(lines) + body)


def instructions(function: str) -> list[str]:
    """As the binary has them: operands first, and no labels."""
    code: list[str] = []
    waiting: list[str] = []
    for line in map(str.strip, re.sub(r" \$(label|block)[\w$]*", "", function).splitlines()):
        if line == ")":
            code.append(waiting.pop())
        elif line.count("(") > line.count(")"):
            waiting.append(line)
        elif not line.startswith("(local "):
            code.append(line)
    return code


def like_beside_like(functions: list[str]) -> list[str]:
    """Each function is the one that is most like those just before it, since gzip looks back only 32 kB."""
    runs = []
    holders: dict[tuple[str, ...], list[int]] = defaultdict(list)
    for number, function in enumerate(functions):
        code = instructions(function)
        runs.append(dict.fromkeys(zip(*(code[skip:] for skip in range(RUN)), strict=False)))
        for run in runs[-1]:
            holders[run].append(number)
    likeness, order = dict.fromkeys(range(len(functions)), 0.0), []
    while likeness:
        best = max(likeness, key=lambda number: likeness[number] / (len(runs[number]) + 10))
        order.append(functions[best])
        fading = 0.97 / (1 + len(runs[best]) / 3000)
        likeness = {number: value * fading for number, value in likeness.items() if number != best}
        for others in (holders[run] for run in runs[best] if len(holders[run]) < COMMON):
            for other in (other for other in others if other in likeness):
                likeness[other] += len(others) ** -0.7
    return order


def arranged(module: str) -> str:
    """The same module, in the order and with the numbers that compress best."""
    found = list(FUNCTION.finditer(module))
    ordered = like_beside_like([with_like_locals(function[0]) for function in found])
    return module[: found[0].start()] + "".join(ordered) + module[found[-1].end() :]


def with_short_names(module: str, exporter: str) -> str:
    """Numbers the functions that the two files of the module share, in the order in which one exports them."""
    numbers = {name: f'"{number}"' for number, name in enumerate(SHARED.findall(exporter))}
    return SHARED.sub(lambda name: numbers[name[1]], module)


def main() -> None:
    module = sys.stdin.read()
    match sys.argv[1:]:
        case ["trap-panics"]:
            module = trapped(trapped(module, PANIC), PANIC_PRINTER)
            module = CONSTANTS.sub(without_locations, trapped(module, FLOAT_PRINTER, "i32.const 0"))
        case ["trap", names]:
            module = trapped(module, re.compile(f"({names})$"))
        case ["arrange", exporter]:
            module = arranged(with_short_names(module, Path(exporter).read_text()))
        case _:
            sys.exit(__doc__)
    sys.stdout.write(module)


if __name__ == "__main__":
    main()
