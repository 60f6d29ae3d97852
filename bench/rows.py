"""One line of the results, and the wording of its figures."""

import math
from dataclasses import dataclass

HEAD = "| What | reread | Beside | Target | |\n| --- | --- | --- | --- | --- |"


@dataclass
class Row:
    what: str
    ours: str
    beside: str = ""
    target: str = ""
    met: bool | None = None

    def __str__(self) -> str:
        outcome = {True: "met", False: "**missed**", None: ""}[self.met]
        return f"| {self.what} | {self.ours} | {self.beside} | {self.target} | {outcome} |"


def figure(value: float) -> str:
    """Three significant digits, or all before the point."""
    return f"{value:,.{0 if value >= 100 else 1 if value >= 10 else 2}f}"


def duration(milliseconds: float) -> str:
    if milliseconds < 1:
        return f"{figure(milliseconds * 1000)} µs"
    return f"{figure(milliseconds)} ms" if milliseconds < 1000 else f"{figure(milliseconds / 1000)} s"


def percentile(times: list[float], share: float) -> float:
    return sorted(times)[math.ceil(share * len(times)) - 1]
