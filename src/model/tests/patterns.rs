//! Drawing where the clues go.

use ninefold_engine::grid::{Cell, CellSet};
use ninefold_engine::rating::Level;
use ninefold_worker::Failure;

use super::{Action, Dialog, Page, Tab};
use crate::model::generate::Status;
use crate::model::pattern::{Command, SHAPES, shape};

fn drawn(commands: &[Command]) -> Page {
    let mut page = Page::open("");
    page.act(Action::Dialog(Some(Dialog::Pattern)));
    commands.iter().for_each(|&command| page.act(Action::Pattern(command)));
    page.work();
    page
}

fn at(index: usize) -> Cell {
    Cell::new(index).unwrap()
}

#[test]
fn each_ready_shape_gives_a_puzzle_to_play() {
    for (index, level) in (0..SHAPES.len()).zip(Level::all()) {
        let page = drawn(&[Command::Shape(index), Command::Level(Some(level)), Command::Start]);
        assert_eq!((page.model.tab, page.model.dialog), (Tab::Play, None));
        assert_eq!(page.givens().classic().unwrap().filled(), shape(index));
        assert_eq!(page.model.open.findings.rating.as_ref().unwrap().level, level);
        assert!(!page.query().contains('#'));
    }
}

#[test]
fn a_stroke_does_what_its_first_cell_did_and_outlasts_a_reload() {
    use Command::*;
    let (draw, rub) = ([Press(at(0)), Drag(at(40))], [Press(at(10)), Drag(at(20))]);
    let mut page = drawn(&[&[Clear], &draw[..], &rub, &[Step(-1, 8), Step(0, 1), Toggle]].concat());
    let cells: CellSet = [0, 17, 30, 40].map(at).into_iter().collect();
    assert_eq!(page.model.pattern.drawn(), (cells, None));
    page.reload_slowly(|_| {});
    assert_eq!((page.model.dialog, page.model.pattern.drawn().0), (Some(Dialog::Pattern), cells));
}

#[test]
fn a_pattern_that_is_refused_or_gives_nothing_says_so_and_stays() {
    let why = |commands: &[Command]| {
        let page = drawn(commands);
        assert_eq!(page.model.dialog, Some(Dialog::Pattern));
        let Status::Failed(Failure::Impossible(why)) = page.model.generate.status else { panic!() };
        why
    };
    assert!(why(&[Command::Clear, Command::Start]).contains("at least 17 clues"));
    let mut commands = vec![Command::Clear, Command::Level(Some(Level::Hard))];
    commands.extend((1..81).map(|index| Command::Press(at(index))).chain([Command::Start]));
    assert!(why(&commands).starts_with("no puzzle with this pattern"));
}
