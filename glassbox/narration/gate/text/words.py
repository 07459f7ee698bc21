"""Text to words, each with its place in the text as it was given."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

STOP, ITEM, PAUSE, PLACEHOLDER, FOREIGN = ".", "•", ",", "{}", "¿"

# Cyrillic, Greek and small-capital letters that pass for Latin ones, and typographic punctuation.
_LOOK_ALIKES = str.maketrans(
    "\u0430\u0432\u0441\u0501\u0435\u04bb\u0456\u0458\u043a\u043c\u043d\u043e\u0440\u0455\u0442\u0443\u0445"
    "\u03b1\u03b5\u03b9\u03ba\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7\u0131\u0261\u0251\u1d00\u1d04\u1d07\u0280"
    "\u2018\u2019\u02bc\u2010\u2011\u2212\u2013",
    "abcdehijkmhopstyxaeikvoptuxigaacer'''----",
)
_MONTH = r"""(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|april|may|june?|july?|aug(?:ust)?
    |sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)"""
# In a script, brackets hold a speaker, a stage direction or a whole sentence, and none is to be filled in.
_STAGE = r"""agent|caller|customer|beep|sic|voicemail|silence|sighs|laughs
    | (?:[a-z]{1,9}[ ])?(?:pauses?|ends|responds)
    | (?:pause|wait[ ]for|end[ ]of|listen|allow)\b[a-z ]{0,40}"""
# Every repeat is bounded or gives nothing back, which keeps the scan linear.
_PLACEHOLDER = r"""
    \{[^{}\n]{0,60}\} | [{}] | <(?!/|br|[pbi]>)[a-z_ ]{2,40}>
    | \[(?!(?:STAGE)\])[^\[\]\n]{1,60}(?<![.?!])\](?!\()
    | \$_?[a-z][a-z_]{0,40} | \b(?:x{1,9}(?:[.,]x{1,9})?%|x{2,9}\b|tbd\b|todo\b|lorem\b) | _{3,}+
    | %\(\w{1,30}\)s | (?<!\d)%[sd]\b
""".replace("STAGE", _STAGE)
# Web and e-mail addresses, telephone numbers, dates, times, references, the names of forms, and numbering.
_ASIDE = r"""
    (?<![\w.])(?:https?://|www\.)\S{0,200}\w | \b[\w.]{1,40}@\w[\w.]{0,60}\w
    | (?:\b1[-. ])?(?:\(\d{3}\)[ ]?|\b\d{3}[-.])?\b\d{3}-\d{4}\b
    | \b\d{4}-\d\d-\d\d\b | \b\d\d?/\d\d?/\d{2,4}\b
    | (?:(?<![^\n])|(?<=\bon[ ])|(?<=\bby[ ]))\d\d?/\d\d?\b(?![ ]of) | \bx\d\b
    | \bMONTH\.?[ ]\d\d?(?:st|nd|rd|th)?\b(?:,?[ ]\d{4})? | \b(?:\d\d?[ ])?MONTH,?[ ]\d{4}\b
    | \b\d\d?(?::\d\d)?[ ]?[ap]\.?m\b
    | \b(?-i:[A-Z]{2,12})-\d++ | \#\d++ | (?-i:\bDC)[ ]\d{5} | \b(?:w-?2s?|1099s?|401\(?k|\d(?:st|nd|rd|th))\b
    | \b(?:option|step|plan|reason|route|path|applicant|income|debt|asset)[ ]\d\d?(?=[):]|\.[ ])
    | \((?:\d|[a-h]|[iv]{1,3})\) | \b(?:mrs?|ms|dr|e\.g|i\.e|vs|inc|st)\.
""".replace("MONTH", _MONTH)
# A short form's full stop ends no sentence, unless a capital follows.
_SHORTENED = r"(?:(?<=\bapprox)|(?<=\b(?:in|ex)cl)|(?<=\b(?:est|amt|pmt|avg)))\.[ ](?-i:[a-z\d$])"
_PATTERNS = {
    "item": r"(?:\A|\n)[ \t]{0,20}(?:[-*+•☐☑☒▪◦·](?:[ ]\[[ x]\])?|\[[ x]\]|\(?\d{1,2}[.)]|\(?[a-h]\))[ \t]",
    "stop": r"\n(?![ \t]{0,20}(?-i:[a-z\d$(])) | (?!" + _SHORTENED + r")[.!?](?![\w.!?])",
    "placeholder": _PLACEHOLDER,
    "aside": _ASIDE,
    "number": r"(?:(?<![\w%])-(?=[$\d]))?(?:\$[ ]?)?(?:\d{1,3}(?:,\d{3}){1,6}|\d{1,30})(?:\.\d{1,30})?",
    "word": r"[^\W\d_]++(?:'[a-z]{1,2}\b)? | [%~<>≤≥=/+&✅✓✔❌✗✘]",
    "pause": r"[,()\u2014|] | [ ]--?[ ] | --",
    "colon": r"[:;]",
}
_TOKEN = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PATTERNS.items()), re.X | re.I)
_WHOLE = {"cannot": ("can", "not"), "can't": ("can", "not"), "won't": ("will", "not")}
_ENDINGS = {"ll": ("will",), "d": ("would",), "re": ("are",), "ve": ("have",), "m": ("am",), "s": ("'s",)}
_PRONOUNS = ("it", "that", "there", "here", "what", "answer", "one", "nothing", "everything", "he", "she")
_SYMBOLS = {"item": ITEM, "stop": STOP, "placeholder": PLACEHOLDER, "pause": PAUSE}


class Word(NamedTuple):
    text: str
    start: int
    end: int


def texts_of(words: Iterable[Word]) -> set[str]:
    return {word.text for word in words}


def split(text: str) -> Iterator[Word]:
    """Yield lower-case words, numbers and punctuation. Dates, addresses and the like are passed over."""
    plain, places = fold(text)
    for match in _TOKEN.finditer(plain):
        kind, word = match.lastgroup, match[0].lower()
        start, end = places[match.start()], places[match.end() - 1] + 1
        if kind == "word":
            for part in _spelt_out(word):
                yield Word(part, start, end)
        elif kind != "aside":
            yield Word(_SYMBOLS.get(str(kind)) or word.replace(" ", ""), start, end)


def fold(text: str) -> tuple[str, Sequence[int]]:
    """Take out accents, invisible characters and look-alikes, and say where each character came from."""
    if text.isascii():
        return text, range(len(text))
    letters, places = [], []
    for place, character in enumerate(text):
        for part in unicodedata.normalize("NFKD", character):
            if unicodedata.category(part) not in ("Mn", "Me", "Cf") and part not in "\u1160\u115f":
                twin = part.lower()[0].translate(_LOOK_ALIKES)
                letters.append(twin.upper()[0] if part.isupper() else twin)
                places.append(place)
    return "".join(letters), places


def _spelt_out(word: str) -> tuple[str, ...]:
    if word in _WHOLE:
        return _WHOLE[word]
    stem, _, ending = word.partition("'")
    if ending == "s" and stem in _PRONOUNS:
        return stem, "is"
    if ending == "t":
        return stem.removesuffix("n"), "not"
    return (stem if stem.isascii() or not stem.isalpha() else FOREIGN, *_ENDINGS.get(ending, ()))
