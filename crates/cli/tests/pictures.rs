//! Pictures as input. The reader's own tests are in `crates/vision`.

#[allow(dead_code)]
mod common;
#[allow(dead_code)]
#[path = "../../vision/tests/drawn/draw/mod.rs"]
mod draw;

use std::io::Cursor;

use image::{DynamicImage, ImageFormat};
use serde_json::{Value, json};

use common::{P, changed, ninefold};
use draw::board::{Board, LIGHT_APP, PAPER};
use draw::canvas::Canvas;

const FORMATS: [ImageFormat; 3] = [ImageFormat::Jpeg, ImageFormat::Png, ImageFormat::WebP];
/// A player's digits for `P`. The 3 is a mistake.
const PLACED: &str =
    ".3..796..798.....................................................................";

fn encoded(canvas: &Canvas, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(canvas.0.clone()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn png(canvas: &Canvas) -> Vec<u8> {
    encoded(canvas, ImageFormat::Png)
}

fn page(givens: &str) -> Canvas {
    Board::new(PAPER).picture(givens)
}

/// Writes a file, and returns its path.
fn file(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, bytes).unwrap();
    path
}

fn object(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

#[track_caller]
fn assert_error(bytes: &[u8], cause: &str) {
    let run = ninefold(&["solve"], bytes);
    assert_eq!((run.status, &*run.stdout), (2, "- error\n"), "{cause}: {}", run.stderr);
    assert!(run.stderr.starts_with("ninefold: standard input: "), "{}", run.stderr);
    assert!(run.stderr.contains(cause), "{cause}: {}", run.stderr);
    assert_eq!(run.stderr.lines().count(), 1, "{}", run.stderr);
}

#[test]
fn each_format_is_known_by_its_content() {
    for format in FORMATS {
        let bytes = encoded(&page(P), format);
        let run = ninefold(&["convert", &file("misnamed.txt", &bytes), "-"], &bytes);
        assert_eq!((run.status, run.lines(), &*run.stderr), (0, vec![P, P], ""), "{format:?}");
    }
    assert_eq!(ninefold(&["convert", &file("text.png", P)], "").lines(), [P]);
}

#[test]
fn every_subcommand_takes_a_picture_as_it_takes_text() {
    let bytes = png(&page(P));
    for name in ["solve", "trace", "convert", "count", "check", "rate", "explain"] {
        let (run, from_text) = (ninefold(&[name], &bytes), ninefold(&[name], P));
        assert_eq!((run.status, run.stdout), (0, from_text.stdout), "{name}");
        let run = ninefold(&[name], &bytes[..100]);
        assert_eq!((run.status, &*run.stdout), (2, "- error\n"), "{name}");
    }
}

#[test]
fn pictures_and_texts_keep_their_order_on_any_number_of_threads() {
    let bytes = png(&page(P));
    let (whole, cut) = (file("whole.png", &bytes), file("cut.png", &bytes[..200]));
    let text = changed(0, '.');
    for threads in ["1", "3"] {
        let arguments = ["convert", "--threads", threads, &whole, &text, &cut, "-", &whole];
        let run = ninefold(&arguments, format!("{text}\n{text}\n"));
        assert_eq!(run.lines(), [P, &text, "- error", &text, &text, P]);
        assert_eq!(run.stderr, format!("ninefold: {cut}: the picture is damaged or cut short\n"));
        assert_eq!(run.status, 2);
    }
}

#[test]
fn a_players_digits_go_to_json_and_to_a_link() {
    let board = Board::new(LIGHT_APP);
    let mut canvas = board.picture(P);
    let run = ninefold(&["convert", "--json"], png(&canvas));
    assert_eq!(object(&run.stdout), json!({ "puzzle": P }));

    board.placed(&mut canvas, PLACED);
    let read = object(&ninefold(&["convert", "--json"], png(&canvas)).stdout);
    assert_eq!((&read["puzzle"], &read["placed"]), (&json!(P), &json!(PLACED)));
    let link = format!("?p={P}&view=play&pos={PLACED}").replace('.', "0");
    assert_eq!(ninefold(&["convert", "--to", "link"], png(&canvas)).lines(), [link]);
}

#[test]
fn doubtful_cells_are_named_in_json_or_else_in_a_warning() {
    // A second 2 in row 1.
    let bytes = png(&page(&changed(0, '2')));
    let run = ninefold(&["convert", "--json"], &bytes);
    let doubtful: Vec<String> =
        serde_json::from_value(object(&run.stdout)["doubtful"].take()).unwrap();
    assert!(doubtful.contains(&"r1c1".to_owned()), "{doubtful:?}");
    assert_eq!((run.status, &*run.stderr), (0, ""));

    let cells = doubtful.join(" ");
    for arguments in [&["convert"][..], &["solve", "--json"], &["explain"], &["trace", "--stats"]] {
        let warning = ninefold(arguments, &bytes).stderr;
        assert!(warning.contains("doubtful") && warning.contains(&cells), "{arguments:?}");
    }
}

#[test]
fn of_several_grids_one_is_read_and_a_note_says_so() {
    let mut canvas = Canvas::new(1100, 600, PAPER.ground);
    Board::new(PAPER).puzzle(&mut canvas, P);
    let solved = &ninefold(&["solve", P], "").stdout[..81];
    Board { top_left: (600.0, 75.0), ..Board::new(PAPER) }.puzzle(&mut canvas, solved);
    let run = ninefold(&["convert"], png(&canvas));
    assert_eq!((run.status, run.lines()), (0, vec![P]));
    assert!(run.stderr.contains("the picture has 2 grids"), "{}", run.stderr);
}

#[test]
fn a_picture_of_no_classic_puzzle_is_an_error() {
    assert_error(&png(&Canvas::new(1, 1, PAPER.ground)), "no Sudoku grid");

    let small = Board { boxes: (3, 2), cell: 70.0, ..Board::new(PAPER) };
    assert_error(&png(&small.picture("1..4.6.5..2.2.1..4.6.2..3..6.5.4..1.")), "6x6");

    let (mut canvas, corners) = (page(P), Board::new(PAPER).corners());
    canvas.line(corners[0], corners[2], 1.5, PAPER.thin_lines);
    canvas.line(corners[1], corners[3], 1.5, PAPER.thin_lines);
    assert_error(&png(&canvas), "looks like a diagonal Sudoku");
}

#[test]
fn an_error_in_json_names_the_file() {
    let path = file("stub.jpg", b"\xFF\xD8\xFF");
    let run = ninefold(&["solve", "--json", &path], "");
    let error = format!("{path}: the picture is damaged or cut short");
    assert_eq!((run.status, object(&run.stdout)), (2, json!({ "error": error, "line": null })));
}

#[test]
fn other_formats_are_named() {
    for (head, name) in [
        (&b"\0\0\0\x18ftypheic\0\0\0\0mif1heic"[..], "HEIC"),
        (b"\0\0\0\x1Cftypmif1\0\0\0\0mif1avifmiaf", "AVIF"),
        (b"GIF89a\x01\0\x01\0", "GIF"),
        (b"BM\x3A\0\0\0\0\0\0\0\x36\0\0\0", "BMP"),
        (b"II*\0\x08\0\0\0", "TIFF"),
        (b"MM\0*\0\0\0\x08", "TIFF"),
    ] {
        assert_error(head, &format!("{name} pictures cannot be read"));
    }
    assert_eq!(ninefold(&["convert"], format!("BMW puzzle\n{P}\n")).lines(), [P]);
}

#[test]
fn a_file_cut_short_is_refused() {
    for format in FORMATS {
        let bytes = encoded(&page(P), format);
        for length in [12, 40, bytes.len() / 2, bytes.len() * 9 / 10] {
            assert_error(&bytes[..length], "damaged or cut short");
        }
    }
}

#[test]
fn a_thumbnails_end_is_not_taken_for_the_pictures() {
    let mut bytes = encoded(&page(P), ImageFormat::Jpeg);
    bytes.splice(2..2, *b"\xFF\xE1\0\x08\xFF\xD8\xFF\xDA\xFF\xD9");
    assert_error(&bytes[..bytes.len() * 9 / 10], "damaged or cut short");
    bytes.extend(b"what some phones append");
    assert_eq!(ninefold(&["convert"], bytes).lines(), [P]);
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut bytes = encoded(&Canvas::new(8, 8, PAPER.ground), ImageFormat::Jpeg);
    let frame = bytes.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    bytes[frame + 5..frame + 9].copy_from_slice(&[10_000, 10_001].map(u16::to_be_bytes).concat());
    assert_error(&bytes, "10001x10000 pixels: the limit is 100 megapixels");
}

#[test]
fn a_picture_that_is_shrunk_first_is_still_read() {
    let board = Board { top_left: (900.0, 700.0), cell: 200.0, ..Board::new(PAPER) };
    let mut canvas = Canvas::new(4801, 3401, PAPER.ground);
    board.puzzle(&mut canvas, P);
    assert_eq!(ninefold(&["convert"], png(&canvas)).lines(), [P]);
}

#[test]
fn files_with_bytes_changed_at_random_each_give_one_error() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut paths = Vec::new();
    for format in FORMATS {
        let sound = encoded(&Canvas::new(24, 24, PAPER.ground).noisy(20, 1), format);
        for _ in 0..40 {
            let mut bytes = sound.clone();
            // The first 12 bytes stay, so that it is still known as a picture.
            bytes[random.usize(12..sound.len().min(700))] = random.u8(..);
            paths.push(file(&format!("changed-{}", paths.len()), bytes));
        }
    }
    let arguments: Vec<_> = ["solve"].into_iter().chain(paths.iter().map(String::as_str)).collect();
    let run = ninefold(&arguments, "");
    assert_eq!((run.status, run.lines()), (2, vec!["- error"; paths.len()]));
    assert_eq!(run.stderr.lines().count(), paths.len(), "{}", run.stderr);
}
