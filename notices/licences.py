"""Which licence a crate is used under, its text, and the file that lists them all."""

import re
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

MIT_TERMS = "Permission is hereby granted, free of charge, to any person obtaining a copy of this"

# The licences that may ship, best first, each with words by which its text is known.
ALLOWED = {
    "MIT": MIT_TERMS,
    "Apache-2.0": "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
    "BSD-3-Clause": "Redistribution and use in source and binary forms",
    "ISC": "Permission to use, copy, modify, and/or distribute this software",
    "Zlib": "Altered source versions must be plainly marked",
    "Unicode-3.0": "UNICODE LICENSE V3",
}

LICENCE_FILE = re.compile(r"(licen[cs]e|copying)(?!.*\.rs$)", re.IGNORECASE)
NOTICE_FILE = re.compile(r"(notice|copyright)(\.md|\.txt)?$", re.IGNORECASE)
MIT_TITLE = re.compile(r"\W*(the )?mit licen[cs]e( \(mit\))?\W*$|\W*$", re.IGNORECASE)
WIDTH = 100


class Refusal(Exception):
    """Something may not ship, or its notice cannot be made."""


@dataclass(frozen=True)
class Notice:
    """One text that goes with one part."""

    licence: str
    part: str
    holders: tuple[str, ...]
    text: str


def choose(expression: str) -> list[str]:
    """The best allowed licences that satisfy an SPDX expression."""
    tokens = re.findall(r"[()]|[^\s()]+(?: WITH [^\s()]+)?", expression.replace("/", " OR "))

    def take(token: str) -> bool:
        return tokens[:1] == [token] and bool(tokens.pop(0))

    def one() -> list[str] | None:
        if take("("):
            inner = any_of()
            return inner if take(")") else None
        name = tokens.pop(0) if tokens else ""
        return [name] if name in ALLOWED else None

    def all_of() -> list[str] | None:
        terms = [one()]
        while take("AND"):
            terms.append(one())
        return None if None in terms else [name for term in terms for name in term or []]

    def any_of() -> list[str] | None:
        options = [all_of()]
        while take("OR"):
            options.append(all_of())
        usable = [option for option in options if option]
        return min(usable, key=lambda it: [*map(list(ALLOWED).index, it)], default=None)

    chosen = any_of()
    if not chosen or tokens:
        raise Refusal(f"its licence is copyleft or unknown: {expression or 'none is named'}")
    return chosen


def texts_in(folder: Path, name: re.Pattern[str]) -> list[str]:
    """A crate's files with such a name, and those of any code that it has taken into its own."""
    files = [*sorted(folder.iterdir(), key=str), *sorted(folder.glob("src/**/*"), key=str)]
    return [it.read_text("utf-8-sig") for it in files if name.match(it.name) and it.is_file()]


def notices(
    part: str, expression: str, texts: list[str], holders: Iterable[str] = ()
) -> list[Notice]:
    """Picks from a part's licence texts those that it is used under."""
    found = []
    for licence in choose(expression):
        fitting = [text for text in texts if ALLOWED[licence] in " ".join(text.split())]
        if not fitting:
            raise Refusal(f"it has no text of its licence, {licence}")
        for text in fitting:
            # MIT texts differ only in the lines above the terms, so the terms can be given once.
            start = re.search(r"\s+".join(MIT_TERMS.split()), text)
            at = start.start() if start and licence == "MIT" else 0
            own = [line.strip() for line in text[:at].splitlines() if not MIT_TITLE.match(line)]
            found.append(Notice(licence, part, (*holders, *own), text[at:]))
    return found


def render(introduction: str, all_notices: Iterable[Notice]) -> str:
    """Gives each text once, under the parts that it goes with and their copyright lines."""
    sections: dict[tuple[str, str], list[Notice]] = {}
    for notice in sorted(set(all_notices), key=lambda it: (it.part, it.holders, it.text)):
        terms, _, appendix = notice.text.partition("END OF TERMS AND CONDITIONS")
        # Copies of Apache's differ in their appendix, which is a blank form unless it has a year.
        words = " ".join(re.findall(r"\w+", terms if "yyyy" in appendix else terms + appendix))
        sections.setdefault((notice.licence, words), []).append(notice)

    blocks = [textwrap.fill(introduction, WIDTH)]
    for (licence, _), alike in sorted(sections.items(), key=lambda it: (-len(it[1]), it[0])):
        blocks.append(f"== {licence} ==")
        for holders in dict.fromkeys(notice.holders for notice in alike):
            parts = ", ".join(dict.fromkeys(it.part for it in alike if it.holders == holders))
            heading = textwrap.wrap(parts, WIDTH, break_on_hyphens=False)
            blocks.append("\n".join([*heading, *(f"    {holder}" for holder in holders)]))
        lines = textwrap.dedent(alike[0].text).strip("\n").splitlines()
        blocks.append("\n".join(line.rstrip() for line in lines).rstrip())
    return "\n\n".join(blocks) + "\n"
