"""Checks what a model extracted against the document itself: accept, confirm, retry, or send to a person.

report = reread.check(Path("invoice.pdf"), invoice)
outcome = reread.extract(Path("invoice.pdf"), Invoice)
"""

from ._ask import Ask, Correction, Request, Stop
from ._calls import acheck, aextract, aserve, asubmit, check, extract, serve, submit
from ._documents import aread, read
from ._markers import Keywords, Labels
from ._native import VERSION as __version__
from ._native import Document, Error
from ._results import Attempt, Box, Finding, Grounding, Outcome, Report, Span, Usage
from ._spec import Spec

__all__ = [
    "Ask",
    "Attempt",
    "Box",
    "Correction",
    "Document",
    "Error",
    "Finding",
    "Grounding",
    "Keywords",
    "Labels",
    "Outcome",
    "Report",
    "Request",
    "Span",
    "Spec",
    "Stop",
    "Usage",
    "__version__",
    "acheck",
    "aextract",
    "aread",
    "aserve",
    "asubmit",
    "check",
    "extract",
    "read",
    "serve",
    "submit",
]
