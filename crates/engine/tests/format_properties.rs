//! Writers round-trip, no text makes the reader panic, and its limits hold.

use ninefold_engine::format::{
    Cause, Format, MAX_BYTES, MAX_ERRORS, MAX_LINE, MAX_NESTING, Reader, decode, read, write,
};
use ninefold_engine::grid::Grid;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngSeed};

const FORMATS: [Format; 6] =
    [Format::Line, Format::Grid, Format::Sdk, Format::Csv, Format::Json, Format::Svg];

/// Pieces that mean something to some recogniser.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "1", "5", "0", ".", "-", "*", "+", "x", " ", "\t", "\n", "\r", ",", ";", "|", "#", ":", "[", "]",
    "(", ")", "\"", "<", ">", "</", "<td>", "<tr", "<table>", "<game data=", "<svg>", "&", "&#10;",
    "\\n", "//", "/*", "?p=", "?s=", "?bd=S9B", "?q=.~R1C1_", "?load=N4Ig", "SCv7_32_", "3x3:", "%", "é",
    "…", "│", "\u{200B}", "🧩", "Some(", "null", "[Puzzle]", "123456789", "4.21...8.", "sudokupad.app/scf",
    "Killer Sudoku", "**ab", "\x1B[1", "\\", "<i hidden>",
];

fn samples() -> Vec<String> {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats")).unwrap();
    let mut texts: Vec<_> =
        folder.map(|file| decode(&std::fs::read(file.unwrap().path()).unwrap())).collect();
    texts.sort();
    texts
}

/// Grids of any density, clashes and all.
fn grids() -> impl Strategy<Value = Grid> {
    (0..=10u8, prop::collection::vec((0..10u8, 1..=9u8), 81)).prop_map(|(density, cells)| {
        let value = |cell: usize| if cells[cell].0 < density { cells[cell].1 } else { 0 };
        Grid::from_values(std::array::from_fn(value)).unwrap()
    })
}

proptest! {
    #![proptest_config(Config {
        cases: 3_000,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_writer_round_trips(grid in grids(), format in select(&FORMATS[..])) {
        prop_assert_eq!(read(write(&grid, format).as_bytes()), Ok(vec![Ok(grid)]));
    }

    #[test]
    fn arbitrary_bytes_get_an_answer(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(read(&bytes).is_err());
    }

    #[test]
    fn arbitrary_text_gets_the_same_puzzles_or_cause_however_it_is_cut(
        pieces in prop::collection::vec(select(PIECES), 0..120),
        sample in prop::option::of(select(samples())),
        ending in select(&["\n", "\r\n"][..]),
        chunk in 1..40usize,
    ) {
        // Pieces alone seldom make a puzzle, or an error that names its line.
        let text = (pieces.concat() + &sample.unwrap_or_default()).replace('\n', ending);
        let (mut reader, mut streamed) = (Reader::new(), Vec::new());
        text.as_bytes().chunks(chunk).for_each(|bytes| reader.push(bytes, &mut streamed));
        reader.finish(&mut streamed);
        match read(text.as_bytes()) {
            Ok(entries) => {
                prop_assert!(entries.iter().any(Result::is_ok));
                prop_assert_eq!(streamed, entries);
            }
            Err(error) => {
                prop_assert!(streamed.iter().all(Result::is_err));
                prop_assert_eq!(streamed.first(), Some(&Err(error)));
            }
        }
    }

    #[test]
    fn an_error_in_a_mutated_sample_names_one_of_its_lines(
        sample in select(samples()),
        edits in prop::collection::vec((any::<Index>(), 0..12usize, select(PIECES)), 1..5),
    ) {
        let mut text: Vec<char> = sample.chars().collect();
        for (place, cut, piece) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..text.len().min(start + cut), piece.chars());
        }
        let text: String = text.into_iter().collect();
        let lines = decode(text.as_bytes()).split('\n').count();
        let entries = read(text.as_bytes()).unwrap_or_else(|error| vec![Err(error)]);
        for error in entries.into_iter().filter_map(Result::err) {
            prop_assert!(error.line.is_none_or(|line| (1..=lines).contains(&line)), "{error}");
        }
    }
}

#[test]
fn grids_that_look_like_labels_round_trip() {
    let column: String = (1..=9).map(|digit| format!("{digit}........")).collect();
    let solved: String = (0..81).map(|n| char::from(b'1' + (n / 9 * 3 + n / 27 + n) % 9)).collect();
    for line in [format!("{:.<81}", "123456789"), format!("{:.>81}", "123456789"), column, solved] {
        let grid: Grid = line.parse().unwrap();
        for format in FORMATS {
            assert_eq!(read(write(&grid, format).as_bytes()), Ok(vec![Ok(grid)]), "{format:?}");
        }
    }
}

/// A recogniser that took quadratic time would need minutes for each of these.
#[test]
fn long_repetitions_of_any_piece_are_got_through() {
    for piece in PIECES {
        for joint in ["", " ", "\n"] {
            let unit = format!("{piece}{joint}");
            let found = read(unit.repeat(100_000 / unit.len()).as_bytes());
            assert!(found.is_err() || ["123456789", "4.21...8."].contains(piece), "{unit:?}");
        }
    }
}

#[test]
fn each_limit_is_enforced_and_named() {
    let cause = |text: String| read(text.as_bytes()).unwrap_err().cause;
    let line = write(&Grid::EMPTY, Format::Line);
    assert_eq!(cause(" ".repeat(MAX_BYTES + 1)), Cause::TooLarge);
    assert_eq!(cause("[".repeat(MAX_NESTING + 1)), Cause::Nesting);
    assert_eq!(
        cause(line.clone() + &line + &"oops\n".repeat(MAX_ERRORS + 1)),
        Cause::TooManyErrors
    );

    let entries = read(format!("{}\n{line}", "1".repeat(MAX_LINE + 1)).as_bytes()).unwrap();
    assert_eq!(
        entries[0].clone().unwrap_err().to_string(),
        "Line 1: the line is too long: the limit is 4 MB"
    );
    assert_eq!(entries[1], Ok(Grid::EMPTY));

    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&[b' '; 200_000], 9);
    let code = data_encoding::BASE32HEX_NOPAD.encode(&bomb).to_lowercase();
    assert_eq!(cause(format!("SCv7_32_{code}")), Cause::Unpacked);
}
