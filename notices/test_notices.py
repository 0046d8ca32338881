"""Run with `python3 -B -m unittest discover notices`."""

import unittest
from pathlib import Path
from tempfile import TemporaryDirectory

from generate import Crate, all_notices
from licences import MIT_TERMS, Refusal, choose, render


def file_for(*crates: tuple[str, str, dict[str, str]]) -> str:
    """The notices of crates, each given as its name, its licence and its files."""
    with TemporaryDirectory() as root:
        made = []
        for name, licence, files in crates:
            for path, text in {"Cargo.toml": "", **files}.items():
                Path(root, name, path).parent.mkdir(parents=True, exist_ok=True)
                Path(root, name, path).write_text(text)
            made.append(Crate(name, licence, [], Path(root, name), is_ours=False))
        return render("", all_notices(made))


class Notices(unittest.TestCase):
    def test_the_best_of_a_choice_is_taken_and_all_of_a_conjunction(self) -> None:
        self.assertEqual(choose("GPL-3.0-only OR Apache-2.0 OR MIT"), ["MIT"])
        self.assertEqual(choose("Apache-2.0 / MIT"), ["MIT"])
        self.assertEqual(choose("Apache-2.0 WITH LLVM-exception OR Zlib"), ["Zlib"])
        self.assertEqual(choose("(Apache-2.0 OR MIT) AND BSD-3-Clause"), ["MIT", "BSD-3-Clause"])
        self.assertEqual(choose("MIT AND MPL-2.0 OR ISC"), ["ISC"])

    def test_a_copyleft_unknown_or_broken_licence_is_refused_by_the_crates_name(self) -> None:
        for licence in ["AGPL-3.0", "MPL-2.0", "MIT AND LGPL-2.1", "Mine", "", "(MIT", "MIT GPL"]:
            with self.assertRaisesRegex(Refusal, "rival cannot ship.*copyleft or unknown"):
                file_for(("rival", licence, {"LICENSE": MIT_TERMS}))

    def test_a_crate_that_lacks_a_text_is_refused(self) -> None:
        for files in [{}, {"LICENSE": "See the website."}, {"LICENSE": MIT_TERMS}]:
            with self.assertRaisesRegex(Refusal, "bare cannot ship.*no text"):
                file_for(("bare", "MIT AND Zlib", files))

    def test_like_texts_are_given_once_with_every_holder_in_any_order(self) -> None:
        one = ("one", "MIT", {"LICENSE": f"MIT License\n\nCopyright Ann\n\n{MIT_TERMS} odd end."})
        two = ("two", "MIT", {"LICENSE-MIT": f"Copyright Bob\r\n{MIT_TERMS}\r\n  odd end."})
        text = file_for(one, two)
        self.assertIn(f"one\n    Copyright Ann\n\ntwo\n    Copyright Bob\n\n{MIT_TERMS}", text)
        self.assertEqual(text.count("odd end."), 1)
        self.assertEqual(text, file_for(two, one))

    def test_notice_files_and_the_licences_of_borrowed_code_are_kept(self) -> None:
        borrowed = f"Copyright Cy\n{MIT_TERMS}"
        files = {"LICENSE": MIT_TERMS, "NOTICE": "With thanks.", "src/spin/LICENSE": borrowed}
        text = file_for(("one", "MIT", files))
        self.assertIn("With thanks.", text)
        self.assertIn("Copyright Cy", text)
