"""Prints LetterPairs+Table.swift: how likely each letter is after each other one, in each language.

It counts the word lists of PyPI's wordfreq 3.1.1 and pythainlp 5.4.1, and of Debian's myspell-et and
myspell-sq:

    python bench/letter_pairs.py /usr/share/hunspell > Sources/Platform/Text/Encodings/LetterPairs+Table.swift
"""

import importlib
import math
import string
import sys
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

LANGUAGES = {
    "western": ("cp1252", "ca da de es et fi fr is it nb nl pt sq sv"),
    "centralEuropean": ("cp1250", "cs hu pl ro sh sk"),
    "turkish": ("cp1254", "tr"),
    "baltic": ("cp1257", "lt lv"),
    "cyrillic": ("cp1251", "bg mk ru uk"),
    "greek": ("cp1253", "el"),
    "hebrew": ("cp1255", "he"),
    "arabic": ("cp1256", "ar fa"),
    "thai": ("cp874", "th"),
}
DICTIONARIES = {"et": ("et_EE.dic", "iso8859-15"), "sq": ("sq_AL.dic", "iso8859-1")}
WORD_COUNT = 60_000
# Titles have fewer small words than prose has, so a word counts for less than its frequency.
DAMPING = 0.6
RAREST_LETTER = 0.0002
DIGITS = string.digits + string.ascii_lowercase
# The code pages have only these forms of the letters.
OLDER_FORMS = str.maketrans("șțی", "şţي")


def word_weights(language: str) -> dict[str, float]:
    if language == "th":
        corpus = Path(importlib.import_module("pythainlp").__path__[0], "corpus/tnc_freq.txt")
        rows = [line.split("\t") for line in corpus.read_text().splitlines()]
        frequencies = {word: float(count) for word, count in rows}
    elif language in DICTIONARIES:
        name, encoding = DICTIONARIES[language]
        words = [
            line.split("/")[0].lower() for line in Path(sys.argv[1], name).read_text(encoding).splitlines()
        ]
        frequencies = dict.fromkeys(words[:: len(words) // WORD_COUNT + 1], 1.0)
    else:
        frequencies = importlib.import_module("wordfreq").get_frequency_dict(language)
    weights = {}
    for word, frequency in list(frequencies.items())[:WORD_COUNT]:
        # The list is case-folded, which takes away German's and Greek's letters for the end of a word.
        spelled = word[:-1] + "ς" if word.endswith("σ") else word
        if language == "de" and "ss" in word:
            weights[word.replace("ss", "ß", 1)] = frequency**DAMPING / 3
        weights[spelled.translate(OLDER_FORMS)] = frequency**DAMPING
    return weights


def alphabet(weights: dict[str, float], code_page: str) -> str:
    """The space between words, and then the language's letters."""
    counts: dict[str, float] = defaultdict(float)
    for word, weight in weights.items():
        for letter in word:
            counts[letter] += weight
    least = RAREST_LETTER * sum(counts.values())
    own = [
        letter
        for letter, count in sorted(counts.items())
        if count > least
        and not letter.isascii()
        and letter not in "’·"
        and letter.encode(code_page, "ignore")
    ]
    is_latin = counts["a"] > 100 * least
    return " " + (string.ascii_lowercase if is_latin else "") + "".join(own)


def rows(weights: dict[str, float], letters: str) -> list[str]:
    """For each letter, the cost of each next one in half bits."""
    pairs: dict[tuple[str, str], float] = defaultdict(float)
    for word, weight in weights.items():
        if set(word) <= set(letters):
            for pair in pairwise(f" {word} "):
                pairs[pair] += weight
    total = sum(pairs.values())
    shares = [sum(pairs[first, second] for first in letters) / total for second in letters]
    table = []
    for first in letters:
        count = sum(pairs[first, second] for second in letters) or 1
        # A name can have any pair.
        chances = [
            0.995 * pairs[first, second] / count + 0.005 * share
            for second, share in zip(letters, shares, strict=True)
        ]
        table.append(
            "".join(DIGITS[min(round(-2 * math.log2(chance + 1e-9)), len(DIGITS) - 1)] for chance in chances)
        )
    return table


def main() -> None:
    print("// Written by bench/letter_pairs.py, from the word lists that it names.")
    print("// swift-format-ignore-file\n")
    print("extension LetterPairs {")
    print("    static let table: [LetterPairs] = [")
    for encoding, (code_page, languages) in LANGUAGES.items():
        for language in languages.split():
            weights = word_weights(language)
            letters = alphabet(weights, code_page)
            print(f"        // {language}")
            print(f'        LetterPairs(.{encoding}, letters: "{letters}", costs: """')
            table = rows(weights, letters)
            per_line = max(120 // (len(letters) + 1), 1)
            for start in range(0, len(table), per_line):
                print("            " + " ".join(table[start : start + per_line]))
            print('            """),')
    print("    ]\n}")


if __name__ == "__main__":
    main()
