"""One form for all the ways in which people spell a word."""

import re
import unicodedata

import regex

_SILENT = regex.compile(r"[\p{M}\p{Cf}\p{Emoji_Modifier}ـ ]+")
_FOLDS = str.maketrans(
    "أإآٱىیېےئؤةۀہھک،؛؟٫٬٪۔" "٠١٢٣٤٥٦٧٨٩" "۰۱۲۳۴۵۶۷۸۹",
    "ااااييييي" "وههههك,;?.,%." "0123456789" "0123456789",
)  # fmt: skip

# Any letter may be stretched, so a run counts as one letter. Two doubles tell words apart and
# stay: the article's (اللي and الي) and a participle's (مميزة and ميزة). Where one of those
# letters stands three times or more, the rest of the word decides.
_AFTER_LAM = "ذ+ي*ذ|ط+ي*ف|ح+و*م|ي+ل|غ+[ها]|و+ن|ك+ن|[اهيو]+$"
_AFTER_MIM = "ت+[اع]|ي+ز|ك+ن|ل+ه*$|ن+و+ع"
_TRUE_DOUBLE = regex.compile(
    rf"(?P<head>و*ف*ب*ك*ا+)(?P<letter>ل)(?:ل(?=[^ل])|ل++(?={_AFTER_LAM}))"
    rf"|(?P<head>و*ف*)(?P<letter>ل)(?:ل(?=[^ل])|ل++(?!{_AFTER_LAM}|$))"
    rf"|(?P<head>و*ف*(?:ب*ك*ا+ل+|ل+|ب+)?)(?P<letter>م)(?:م(?!م)|م++(?={_AFTER_MIM}))"
)
_HAMZA_AFTER_YA = re.compile("يء+")
_RUN = re.compile(r"([ء-ۿ])\1+|(([a-z])\3)\3+")


def fold_letters(text: str) -> str:
    """Drop diacritics, tatweel and invisible marks, and merge letters that writers swap."""
    text = unicodedata.normalize("NFKC", text)
    if not text.isalpha() or "ـ" in text:
        text = _SILENT.sub("", text)
    return text.lower().translate(_FOLDS)


def _squeeze(text: str) -> str:
    return _RUN.sub(lambda run: run[1] or run[2], text)


def normalise(word: str) -> str:
    """The form of one word that rules and models see."""
    folded = fold_letters(word)
    if "يء" in folded:  # سيء, سيئ and سئ are one word
        folded = _HAMZA_AFTER_YA.sub("ي", folded)
    if _RUN.search(folded):
        if double := _TRUE_DOUBLE.match(folded):
            rest = _squeeze(folded[double.end() :])
            folded = _squeeze(double["head"]) + double["letter"] * 2 + rest
        else:
            folded = _squeeze(folded)
    return folded
