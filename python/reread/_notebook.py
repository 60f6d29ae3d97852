"""A report as HTML, with its document marked. All of the document stays text."""

from html import escape

from ._results import Finding, Grounding

# Where marks overlap, the later kind shows.
_COLOURS = {"printed": "#d3f0dc", "warning": "#fdeeb8", "doubt": "#cfe6fb", "error": "#fbd0cc"}
_MOST_FINDINGS = 100
# Of a longer text, only the parts near a mark are shown.
_LONGEST, _AROUND = 20_000, 300


def marked(heading: str, text: str, findings: list[Finding], grounding: dict[str, Grounding]) -> str:
    marks = [(span, "printed", field) for field, one in grounding.items() for span in one.spans]
    for kind in list(_COLOURS)[1:]:
        marks += [(span, kind, it.message) for it in findings if it.severity == kind for span in it.spans]
    edges = sorted({0, len(text), *(edge for span, _, _ in marks for edge in (span.start, span.end))})
    places = {edge: at for at, edge in enumerate(edges)}
    shown = {at: (kind, title) for span, kind, title in marks for at in range(places[span.start], places[span.end])}

    def piece(at: int) -> str:
        words = text[edges[at] : edges[at + 1]].replace("\f", "\n")
        if at in shown:
            return _mark(shown[at][0], words, shown[at][1])
        is_cut = len(text) > _LONGEST and len(words) > 3 * _AROUND
        return escape(f"{words[:_AROUND]}\n[…]\n{words[-_AROUND:]}" if is_cut else words)

    items = "".join(
        f"<li>{_mark(it.severity, it.severity)} {escape(it.message)}</li>" for it in findings[:_MOST_FINDINGS]
    )
    page = "".join(map(piece, range(len(edges) - 1)))
    style = "max-height:32em;overflow:auto;white-space:pre;padding:1em;background:#fff;color:#111;border:1px solid #ccc"
    # The classes keep Jupyter from taking what stands between two dollar signs for a formula.
    return (
        f'<div class="tex2jax_ignore mathjax_ignore"><p><b>{escape(heading)}</b></p>'
        f'<ul>{items}</ul><pre style="{style}">{page}</pre></div>'
    )


def _mark(kind: str, words: str, title: str = "") -> str:
    return (
        f'<mark title="{escape(title)}" style="background:{_COLOURS[kind]};color:#111;padding:0">{escape(words)}</mark>'
    )
