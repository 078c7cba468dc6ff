"""The branches, products or months that `--by` sorts reviews into."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from aece_hybrid.text.spelling import fold_letters

_YEAR_FIRST = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[t ].*)?")
_YEAR_LAST = re.compile(r"(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?:[t ,].*)?")
_NUMBERS = re.compile(r"(\d{1,15}(?:\.\d+)?)")


def _key(value: str) -> str:
    return " ".join(filter(None, map(fold_letters, value.split())))


_MONTHS = {
    _key(name): number
    for names in (
        "يناير,فبراير,مارس,أبريل,مايو,يونيو,يوليو,أغسطس,سبتمبر,أكتوبر,نوفمبر,ديسمبر",
        "كانون الثاني,شباط,آذار,نيسان,أيار,حزيران,تموز,آب,أيلول,"
        "تشرين الأول,تشرين الثاني,كانون الأول",
        "january,february,march,april,may,june,july,august,september,october,november,december",
        "jan,feb,mar,apr,may,jun,jul,aug,sep,oct,nov,dec",
    )
    for number, name in enumerate(names.split(","))
}


class Comparison(NamedTuple):
    names: list[str]
    """In the order to show them. Reviews with no value come last, under an empty name."""
    of_review: list[int]
    note: str = ""


def _days(keys: Sequence[str]) -> tuple[dict[str, str], str]:
    """The dates among the keys as year-month-day if most are dates, or why they cannot be read."""
    matches = {key: _YEAR_FIRST.fullmatch(key) or _YEAR_LAST.fullmatch(key) for key in keys}
    parts = {key: tuple(map(int, match.groups())) for key, match in matches.items() if match}
    if 2 * len(parts) <= len(keys):
        return {}, ""
    year_last = [numbers for numbers in parts.values() if numbers[0] < 100]
    short_year = any(numbers[2] < 100 for numbers in year_last)
    day_first, month_first = (any(each[at] > 12 for each in year_last) for at in (0, 1))
    if short_year or (year_last and day_first == month_first):
        return {}, (
            f'Dates such as "{next(iter(parts))}" may start with the day or the month, so they are '
            "not gathered into months. Write them as year-month-day, with all of the year."
        )
    days = {}
    for key, (first, second, third) in parts.items():
        ordered = (third, second, first) if day_first else (third, first, second)
        days[key] = "{}-{:02}-{:02}".format(*(ordered if first < 100 else (first, second, third)))
    return days, ""


def _natural(name: str) -> list[str | float]:
    parts = _NUMBERS.split(fold_letters(name))
    return [float(part) if at % 2 else part for at, part in enumerate(parts)]


def compare_by(values: Sequence[str]) -> Comparison:
    """Spellings of one value count together, and dates are gathered into months."""
    counts = Counter(values)
    key_of = {value: _key(value) for value in counts}
    name_of = {"": ""}
    for value, _ in counts.most_common():
        name_of.setdefault(key_of[value], value.strip())
    keys = list(name_of)[1:]
    days, note = _days(keys)
    months = {key: day[:-3] for key, day in days.items()}
    name_of |= months if len(set(months.values())) > 1 else days
    sizes: Counter[str] = Counter()
    for value, count in counts.items():
        sizes[name_of[key_of[value]]] += count
    names = [name for name, _ in sizes.most_common() if name]
    if all(key in _MONTHS for key in keys):
        names = [name_of[key] for key in sorted(keys, key=_MONTHS.__getitem__)]
    elif days or not any(letter.isalpha() for name in names for letter in name):
        names.sort(key=_natural)
    names += [""] * ("" in sizes)
    number = {name: at for at, name in enumerate(names)}
    return Comparison(names, [number[name_of[key_of[value]]] for value in values], note)
