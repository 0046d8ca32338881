"""Writes a file of licence notices for each thing that ships. scripts/notices runs it."""

import argparse
import json
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from licences import LICENCE_FILE, NOTICE_FILE, Notice, Refusal, notices, render, texts_in

ROOT = Path(__file__).resolve().parent.parent
WASM = ["wasm32-unknown-unknown"]
NATIVE = [
    f"{processor}-{system}"
    for processor in ("x86_64", "aarch64")
    for system in ("unknown-linux-gnu", "unknown-linux-musl", "apple-darwin", "pc-windows-msvc")
]

# The file, the packages that ship with it, and the targets that they are built for.
PRODUCTS = [
    ("static/licences.txt", ["ninefold-web", "ninefold-worker", "ninefold-scanner"], WASM),
    ("crates/cli/licences.txt", ["ninefold"], NATIVE),
    # scripts/build-module takes the worker's features, so some of these are not linked in the end.
    ("crates/module/licences.txt", ["ninefold-module", "ninefold-worker"], WASM),
]

INTRODUCTION = (
    "Ninefold is under the MIT licence or the Apache License 2.0, at your option. These are the "
    "licences and notices of Ninefold and of what is built into it. Where a part offers a choice "
    "of licences, the one shown is the one that Ninefold takes."
)


@dataclass(frozen=True)
class Crate:
    name: str
    licence: str
    authors: list[str]
    folder: Path
    is_ours: bool


def cargo(*arguments: str) -> str:
    command = ["cargo", *arguments, "--locked", "--color=never"]
    run = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if run.returncode:
        raise Refusal(f"cargo {arguments[0]} failed")
    return run.stdout


def locked_crates() -> dict[tuple[str, str], Crate]:
    """All of Cargo.lock, by name and version."""
    return {
        (it["name"], it["version"]): Crate(
            name=it["name"],
            licence=it["license"] or "",
            authors=it["authors"],
            folder=Path(it["manifest_path"]).parent,
            is_ours=it["source"] is None,
        )
        for it in json.loads(cargo("metadata", "--format-version=1"))["packages"]
    }


def linked(packages: list[str], targets: list[str]) -> list[tuple[str, str]]:
    """The crates whose code ships. Macros and build scripts run only in the compiler."""
    choice = [f"--package={it}" for it in packages] + [f"--target={it}" for it in targets]
    tree = cargo("tree", "--edges=normal,no-proc-macro", "--prefix=none", *choice)
    return sorted(set(re.findall(r"^(\S+) v(\S+)", tree, re.MULTILINE)))


def licence_notices(crate: Crate, others: list[Crate]) -> list[Notice]:
    if texts := texts_in(crate.folder, LICENCE_FILE):
        return notices(crate.name, crate.licence, texts)
    # These were published without their licence files.
    if crate.name.startswith("gloo-"):
        texts = [t for it in others if it.name == "gloo" for t in texts_in(it.folder, LICENCE_FILE)]
    elif crate.name == "qrcodegen":
        comment = (crate.folder / "src/lib.rs").read_text("utf-8").partition("*/")[0]
        texts = [re.sub(r"(?m)^[ /]\* ?", "", comment)]
    elif crate.name in ("yew", "implicit-clone") and crate.licence == "MIT OR Apache-2.0":
        # Apache's text names no holder, so any copy of it is theirs.
        authors = ", ".join(author.partition(" <")[0] for author in crate.authors)
        apache = (ROOT / "LICENSE-APACHE").read_text("utf-8")
        return notices(crate.name, "Apache-2.0", [apache], [f"By {authors}"])
    return notices(crate.name, crate.licence, texts)


def other_notices(part: str, folder: Path) -> list[Notice]:
    return [Notice("Notice", part, (), text) for text in texts_in(folder, NOTICE_FILE)]


def all_notices(crates: list[Crate]) -> list[Notice]:
    # Kept here and not read from the compiler, so that every machine writes the same.
    std, folder = "Rust's standard library", ROOT / "notices/std"
    found = notices(std, "MIT AND Unicode-3.0", texts_in(folder, LICENCE_FILE))
    found += other_notices(std, folder)
    found += notices("Ninefold", "MIT", [(ROOT / "LICENSE-MIT").read_text("utf-8")])
    if any(crate.name == "ninefold-vision" for crate in crates):
        found += other_notices("Ninefold", ROOT)
    for crate in (crate for crate in crates if not crate.is_ours):
        try:
            found += licence_notices(crate, crates) + other_notices(crate.name, crate.folder)
        except Refusal as refusal:
            raise Refusal(f"{crate.folder.name} cannot ship: {refusal}") from None
    return found


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/notices", description="Writes licence notices.")
    parser.add_argument("--check", action="store_true", help="only fail if a file is stale")
    check = parser.parse_args().check
    crates = locked_crates()
    for name, packages, targets in PRODUCTS:
        text = render(INTRODUCTION, all_notices([crates[it] for it in linked(packages, targets)]))
        # Most hosts name no encoding for a text file, so a browser needs the byte order mark.
        content = text.encode("utf-8-sig" if name.startswith("static/") else "utf-8")
        file = ROOT / name
        if not check:
            file.write_bytes(content)
        elif not file.exists() or file.read_bytes() != content:
            raise Refusal(f"{name} is stale: run scripts/notices")


if __name__ == "__main__":
    try:
        main()
    except Refusal as refusal:
        sys.exit(f"ninefold: {refusal}")
