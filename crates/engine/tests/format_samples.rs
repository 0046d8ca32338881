//! Every sample in `formats/` gives the result that `expected.tsv` lists for it.

use std::{fs, path::Path};

use ninefold_engine::format::{Reader, decode, read};

/// Each sample's name, bytes and expected result.
fn samples() -> Vec<(String, Vec<u8>, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let rows = table.lines().map(|line| line.split_once('\t').unwrap());
    let sample = |(name, expected): (&str, &str)| {
        (name.to_owned(), fs::read(folder.join(name)).unwrap(), expected.to_owned())
    };
    let samples: Vec<_> = rows.map(sample).collect();
    assert_eq!(samples.len(), 77);
    samples
}

fn outcome(bytes: &[u8]) -> String {
    let show = |entry: &Result<_, _>| match entry {
        Ok(grid) => format!("{grid}"),
        Err(error) => format!("{error}"),
    };
    match read(bytes) {
        Ok(entries) => entries.iter().map(show).collect::<Vec<_>>().join(","),
        Err(error) => format!("ERROR: {error}"),
    }
}

fn assert_all(change: impl Fn(&[u8]) -> Vec<u8>) {
    let mut wrong = Vec::new();
    for (name, bytes, expected) in samples() {
        let found = outcome(&change(&bytes));
        let right = match expected.strip_prefix("ERROR: ") {
            Some("empty input") => found == "ERROR: The input is empty",
            Some(cause) => found.to_lowercase().contains(&cause.to_lowercase()),
            None => found == expected,
        };
        if !right {
            wrong.push(format!("{name}: {found}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

/// Among them are the forum grids and the links that other programs' users could not paste.
#[test]
fn the_samples_read_as_they_are() {
    assert_all(<[u8]>::to_vec);
}

#[test]
fn the_samples_read_with_any_line_ending() {
    for ending in ["\r\n", "\r", "\u{2028}"] {
        assert_all(|bytes| decode(bytes).replace('\n', ending).into_bytes());
    }
}

#[test]
fn the_samples_read_as_utf_16() {
    let units =
        |bytes: &[u8]| format!("\u{FEFF}{}", decode(bytes)).encode_utf16().collect::<Vec<_>>();
    assert_all(|bytes| units(bytes).into_iter().flat_map(u16::to_le_bytes).collect());
    assert_all(|bytes| units(bytes).into_iter().flat_map(u16::to_be_bytes).collect());
}

#[test]
fn the_samples_read_in_a_quoted_mail() {
    assert_all(|bytes| {
        let quoted: String = decode(bytes).lines().map(|line| format!("> > {line}\n")).collect();
        let mail = format!("On 3 May 2024 at 10:32, you wrote:\n{quoted}\nIs r4c7 a 5?\n-- \nSam");
        if bytes.is_empty() { Vec::new() } else { mail.into_bytes() }
    });
}

#[test]
fn the_samples_read_between_a_title_and_a_remark() {
    assert_all(|bytes| {
        let message = format!(
            "Sudoku no. 1234, 25.12.2024\n{}\nTook me 25 min.",
            decode(bytes).trim_end_matches('\n')
        );
        if bytes.is_empty() { Vec::new() } else { message.into_bytes() }
    });
}

#[test]
fn the_links_read_wrapped_by_a_mail_program() {
    for (name, bytes, expected) in samples().iter().filter(|sample| sample.0.starts_with("link-")) {
        for width in 60..80 {
            let lines: Vec<&[u8]> = bytes.trim_ascii().chunks(width).collect();
            let mail = [&lines.join(&b'\n')[..], b" is the link.\nThanks"].concat();
            assert_eq!(outcome(&mail), *expected, "{name} at {width}");
        }
    }
}

#[test]
fn a_stream_may_be_cut_anywhere() {
    for (name, bytes, _) in samples() {
        let text = format!("\u{FEFF}🧩\r\n{}", decode(&bytes).replace('\n', "\r\n"));
        let wide = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [bytes, text.into_bytes(), wide] {
            let in_chunks = |size: usize| {
                let (mut reader, mut entries) = (Reader::new(), Vec::new());
                bytes.chunks(size).for_each(|chunk| reader.push(chunk, &mut entries));
                reader.finish(&mut entries);
                entries
            };
            for size in [1, 7, 82] {
                assert_eq!(in_chunks(size), in_chunks(usize::MAX), "{name} in chunks of {size}");
            }
        }
    }
}
