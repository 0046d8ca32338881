//! Other programs' links, codes and files: what comes in, what is refused, and what goes out.

use ninefold_engine::format::any::{Position, write_position};
use ninefold_engine::format::{self, Format};
use ninefold_engine::puzzle::{Progress, Puzzle};

const P: &str = "402100080000000205010000000000806709960040050005027000076000500040000020000010060";

#[test]
fn a_position_goes_out() {
    let puzzle = Puzzle::from_code(P).unwrap();
    let progress = Progress::parse(&format!("{:0<81}-15n379x-16nx3", "05"), &puzzle).unwrap();
    let position = Position::new(puzzle, progress);
    let line = write_position(&position, Format::Hodoku).unwrap();
    assert!(line.starts_with(":0000:x:4+521...8.") && line.ends_with(":316::\n"), "{line}");
    let grid = write_position(&position, Format::Marks).unwrap();
    assert!(grid.lines().all(|line| line.len() == grid.find('\n').unwrap()), "{grid}");
    for form in [Format::Hodoku, Format::SudokuWiki, Format::FPuzzles] {
        let text = write_position(&position, form).unwrap();
        assert_eq!(format::read(text.as_bytes()), Ok(vec![Ok(P.parse().unwrap())]), "{text}");
    }
}
