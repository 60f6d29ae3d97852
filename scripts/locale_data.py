"""Writes validator-core/data/locale from CLDR (Babel), ISO 3166 and 4217 (pycountry) and Unicode.

Run it with the packages of scripts/requirements.txt, then rebuild the module.
Each output line is `key: entry, entry, ...`; core folds case, accents and punctuation itself.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from pathlib import Path

import pycountry
from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_currency_precision, get_territory_currencies, list_currencies
from num2words import num2words

OUT = Path(__file__).parent.parent / "validator-core" / "data" / "locale"
LABELLED = ["en", "de", "fr", "es", "it", "nl", "pt", "ja", "zh"]
EUROPEAN = "de_AT pl cs sk sl hr sr_Latn ro hu bg ru uk el tr sv da nb fi is et lv lt ca".split()  # noqa: SIM905
CALENDARS = [*LABELLED, *EUROPEAN, "en_GB", "zh_Hant", "ko", "id", "ms", "ar", "th"]
SPELLED = [*range(1, 32), 36, 40, 45, 48, 50, 60, 70, 72, 75, 80, 90, 120, 180]
# Other languages than English spell out only the lengths that contracts use.
ROUND = [*range(1, 13), 14, 15, 18, 20, 24, 30, 36, 45, 48, 60, 90]
FEDERATIONS = ["US", "CA", "AU"]
# Documents from before a changeover keep the old currency.
OLDEST_DOCUMENTS = date(2005, 1, 1)
# Letters that Unicode does not decompose.
STROKED = dict(zip("øłđðħıæœßþς", ["o", "l", "d", "d", "h", "i", "ae", "oe", "ss", "th", "σ"], strict=True))

# Radicals that look like a character, and that NFKC leaves alone.
RADICALS = dict(
    zip(
        "⺠⻄⻑⻒⻘⻝⻤⻨⻩⻫⻭⻯⻲⻅⻉⻋⻓⻔⻚⻛⻢⻥⻦⻰",
        "民西長镸青食鬼麦黄斉歯竜亀见贝车长门页风马鱼鸟龙",
        strict=True,
    )
)

Table = Iterable[tuple[object, Iterable[str]]]


def write(name: str, table: Table) -> None:
    lines = ["# Written by scripts/locale_data.py. Do not edit."]
    for key, entries in table:
        cleaned = sorted({entry.replace(",", "").strip() for entry in entries} - {""})
        lines.append(f"{key}: {', '.join(cleaned)}".rstrip())
    (OUT / f"{name}.txt").write_text("\n".join(lines) + "\n", encoding="utf-8")


def month_names(month: int) -> Iterator[str]:
    for tag in CALENDARS:
        for context in Locale.parse(tag).months.values():
            for width in ("wide", "abbreviated"):
                name = context[width][month].lower().removeprefix("de ").removeprefix("d’").rstrip(".")
                if len(name) > 2 and not any(char.isdigit() for char in name):
                    yield name


def unit_names(unit: str) -> Iterator[str]:
    for tag in CALENDARS:
        patterns = Locale.parse(tag)._data["unit_patterns"][f"duration-{unit}"].get("long", {})
        for plural, pattern in patterns.items():
            name = pattern.removeprefix("{0}").strip().removeprefix("de ").lower()
            # Short words of other languages are too often English ones: "let", "dan", "any".
            if plural != "per" and pattern.startswith("{0}") and (tag in LABELLED or len(name.encode()) > 3):
                yield name


def spellings(number: int, kind: str) -> Iterator[str]:
    return (num2words(number, lang=language, to=kind) for language in LABELLED[: 7 if number in ROUND else 1])


def main_locale(territory: str) -> Locale | None:
    try:
        return Locale.parse(f"und_{territory}")
    except (UnknownLocaleError, ValueError):
        return None


def date_order(locale: Locale) -> str:
    pattern = locale.date_formats["short"].pattern
    return "".join(sorted("dmy", key=pattern.lower().index))


def territories() -> list[str]:
    return sorted({country.alpha_2 for country in pycountry.countries} | {"XK"})


def date_orders() -> Table:
    """Territories, and languages, that do not put the day first."""
    orders: dict[str, list[str]] = defaultdict(list)
    for territory in territories():
        # Where English stands in for a missing locale, CLDR knows nothing of the territory.
        locale = main_locale(territory)
        if locale and locale.territory == territory:
            orders[date_order(locale)].append(territory)
    for language in LABELLED + EUROPEAN + ["ko"]:
        orders[date_order(Locale.parse(language))].append(language)
    return [(order, orders[order]) for order in ("mdy", "ymd")]


def country_names(territory: str) -> Iterator[str]:
    locales = [Locale.parse(tag) for tag in LABELLED[:2]] + [main_locale(territory)]
    yield from (locale.territories.get(territory, "") for locale in locales if locale)


def currencies_of(territory: str) -> list[str]:
    return get_territory_currencies(territory, OLDEST_DOCUMENTS, date(2027, 1, 1))


def currency_marks() -> Table:
    """Each currency's decimals, then its symbols at home and abroad."""
    marks: dict[str, set[str]] = {currency.alpha_3: set() for currency in pycountry.currencies}
    for territory in territories():
        languages = get_global("territory_languages").get(territory, {})
        tags = [f"{language}_{territory}" for language, use in languages.items() if use["official_status"]]
        for code in currencies_of(territory):
            symbols = marks.setdefault(code, set())
            for tag in [*tags, f"en_{territory}", "en", "en_CA"]:
                try:
                    symbols.add(Locale.parse(tag).currency_symbols.get(code, code))
                except UnknownLocaleError:
                    continue
    for code in sorted(list_currencies() | set(marks)):
        symbols = marks.get(code, set()) - {code}
        plain = {unicodedata.normalize("NFKC", symbol).strip("\u200f.") for symbol in symbols}
        yield f"{code} {get_currency_precision(code)}{'' if code in marks else ' former'}", plain


def regions() -> Table:
    for country in FEDERATIONS:
        own = [region for region in pycountry.subdivisions if region.country_code == country]
        for region in sorted(own, key=lambda region: region.code):
            yield region.code, [region.name]


def plain_letters() -> Table:
    """The lower-case letters that fold to each unaccented one."""
    folded: dict[str, str] = defaultdict(str)
    for point in [*range(0xAA, 0x250), *range(0x390, 0x3CF), 0x451, *range(0x1E00, 0x1F00), *range(0xFB00, 0xFB07)]:
        letter = chr(point)
        plain = "".join(
            STROKED.get(c, c) for c in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(c)
        )
        if letter.islower() and plain != letter and plain.isalpha() and "ʾ" not in plain:
            folded[plain] += letter
    # The micro sign and mu are typed as "u".
    folded["u"] += folded.pop("μ") + "μ"
    for radical in map(chr, range(0x2E80, 0x2FD6)):
        if (character := RADICALS.get(radical) or unicodedata.normalize("NFKC", radical)) != radical:
            folded[character] += radical
    return [(plain, [letters]) for plain, letters in sorted(folded.items())]


def numerals() -> Table:
    """The words that all other numbers are put together from."""
    for number in [*range(1, 30), *range(30, 100, 10), *range(200, 1000, 100)]:
        words = {num2words(number, lang=language) for language in LABELLED[:7]}
        yield number, sorted(word for word in words if word.isalpha() or number == 80)
    # Italian drops a vowel: "trentuno".
    for number in (tens + unit for tens in range(30, 100, 10) for unit in (1, 8)):
        yield number, [num2words(number, lang="it")]


def main() -> None:
    write("months", ((month, month_names(month)) for month in range(1, 13)))
    write("units", ((unit, unit_names(unit)) for unit in ("day", "week", "month", "year")))
    write("cardinals", ((number, spellings(number, "cardinal")) for number in SPELLED))
    write("ordinals", ((number, [num2words(number, to="ordinal")]) for number in range(1, 32)))
    write("numerals", numerals())
    write("date-orders", date_orders())
    write("countries", ((" ".join([t, *currencies_of(t)]), country_names(t)) for t in territories()))
    write("currencies", currency_marks())
    write("regions", sorted(regions(), key=lambda row: str(row[0])))
    write("letters", plain_letters())


if __name__ == "__main__":
    main()
