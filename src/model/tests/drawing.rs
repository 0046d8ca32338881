//! Entering cages, regions and restricted cells.

use ninefold_engine::generate::any::Kind;
use ninefold_engine::puzzle::{CellSet, DigitSet, Regions, Rule};

use super::samples::{self, query};
use super::*;
use crate::model::editor::{BOARD, Command, Tool};
use crate::model::findings::Verdict;
use crate::model::setup::Setup;
use crate::model::solve;

const RIGHT: Key = Key::Extend { down: 0, right: 1 };
const DOWN: Key = Key::Extend { down: 1, right: 0 };

impl Page {
    fn editor(&mut self, command: Command) {
        self.act(Action::Editor(command));
    }

    fn start(&mut self, setup: Setup) {
        self.act(Action::Dialog(Some(Dialog::Kinds)));
        self.editor(Command::Start(setup));
    }

    /// A finger's way through points that are counted in tenths of a cell, across and down.
    fn trace(&mut self, points: &[[i32; 2]]) {
        let side = self.model.puzzle().size().side() as i32;
        for (index, point) in points.iter().enumerate() {
            let command = if index == 0 { Command::Press } else { Command::Move };
            self.editor(command(point.map(|tenths| tenths * BOARD / side / 10)));
        }
        self.editor(Command::Release);
    }

    /// One stroke through the middles of these cells.
    pub fn drag(&mut self, cells: &[Cell]) {
        let middle = |cell: &Cell| [cell.column(), cell.row()].map(|line| line as i32 * 10 + 5);
        self.trace(&cells.iter().map(middle).collect::<Vec<_>>());
    }

    /// One stroke over a shape, which goes back on itself where the shape branches.
    fn draw(&mut self, mut cells: CellSet) {
        let size = self.model.puzzle().size();
        let mut branch = vec![cells.first().unwrap()];
        let mut way = branch.clone();
        cells.remove(branch[0]);
        while !cells.is_empty() {
            match (size.neighbours(*branch.last().unwrap()) & cells).first() {
                Some(next) => branch.push(next),
                None => drop(branch.pop()),
            }
            way.extend(branch.last());
            cells.remove(*branch.last().unwrap());
        }
        self.drag(&way);
    }

    fn sum(&mut self, sum: u8) {
        sum.to_string().bytes().for_each(|figure| self.editor(Command::Figure(figure - b'0')));
    }

    fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.act(Action::Key(key)));
    }

    /// Such as `12: 11 12; ?: 21`, with each cell as its row and column.
    fn cages(&self) -> String {
        let cages = self.model.puzzle().cages().iter().map(|cage| {
            let cells: Vec<_> = cage.cells.iter().map(Cell::code).collect();
            format!("{}: {}", cage.sum.map_or("?".into(), |sum| sum.to_string()), cells.join(" "))
        });
        cages.collect::<Vec<_>>().join("; ")
    }

    fn unfinished(&self) -> String {
        self.model.open.findings.unfinished.map(|it| it.to_string()).unwrap_or_default()
    }
}

fn of_kind(kind: Kind) -> Setup {
    Setup::default().with(kind, true)
}

fn blank(setup: Setup) -> Page {
    let mut page = Page::open("");
    page.start(setup);
    page
}

/// A killer with a cage of 12 in its first two cells.
fn begun() -> Page {
    let mut page = blank(of_kind(Kind::Killer));
    page.drag(&[cell(1, 1), cell(1, 2)]);
    page.sum(12);
    page
}

#[test]
fn a_killer_takes_a_stroke_and_a_sum_for_each_cage_and_an_undo_for_each_too() {
    let killer = samples::killer();
    let mut page = blank(of_kind(Kind::Killer));
    for cage in killer.puzzle.cages() {
        page.draw(cage.cells);
        page.sum(cage.sum.unwrap());
    }
    page.work();
    assert_eq!(page.model.puzzle(), &killer.puzzle);
    assert_eq!(page.model.open.findings.solution(), killer.solution.as_ref());
    assert_eq!(page.model.storage.puzzles().count(), 1);

    page.reload();
    for left in (0..killer.puzzle.cages().len()).rev() {
        page.undo();
        assert_eq!(page.model.puzzle().cages(), &killer.puzzle.cages()[..left]);
    }
    page.reload();
    assert_eq!(page.model.tool(), Tool::Cages);
    killer.puzzle.cages().iter().for_each(|_| page.redo());
    assert_eq!(page.model.puzzle(), &killer.puzzle);
}

#[test]
fn a_jigsaw_takes_a_stroke_for_each_region_but_the_last() {
    let jigsaw = samples::jigsaw().puzzle.with_givens(Grid::EMPTY);
    let Regions::Jigsaw(_, regions) = &jigsaw.layout().regions else { unreachable!() };
    let mut page = blank(of_kind(Kind::Jigsaw));
    assert_eq!(page.unfinished(), "81 cells are in no region");
    regions[..8].iter().for_each(|&region| page.draw(region));
    assert_eq!((page.model.puzzle(), page.unfinished()), (&jigsaw, String::new()));
}

#[test]
fn a_region_can_be_made_in_several_strokes_and_gives_cells_up_to_another() {
    let mut page = blank(of_kind(Kind::Jigsaw).at_size(Size::new(4).unwrap()));
    page.drag(&[cell(1, 1), cell(1, 3)]);
    assert_eq!(page.unfinished(), "the region at r1c1 has 3 cells, not 4");
    page.drag(&[cell(2, 2)]);
    assert_eq!(page.unfinished(), "12 cells are in no region");
    page.drag(&[cell(2, 1), cell(2, 4)]);
    assert_eq!(page.unfinished(), "the region at r1c1 has 3 cells, not 4");
    page.drag(&[cell(1, 3), cell(1, 4)]);
    assert_eq!(page.unfinished(), "8 cells are in no region");
    page.editor(Command::Remove);
    assert_eq!(page.unfinished(), "12 cells are in no region");
}

#[test]
fn a_stroke_forgives_a_finger() {
    let cage = |points: &[[i32; 2]]| {
        let mut page = blank(of_kind(Kind::Killer));
        page.trace(points);
        page.cages()
    };
    // A flick, a wobble over a line, a slip off the board, and a step too far that is taken back.
    assert_eq!(cage(&[[5, 5], [35, 5]]), "?: 11 12 13 14");
    assert_eq!(cage(&[[5, 5], [11, 11], [15, 11], [25, 5], [31, 5]]), "?: 11 12 13");
    assert_eq!(cage(&[[5, 5], [-30, 5], [-30, 15]]), "?: 11 21");
    assert_eq!(cage(&[[5, 5], [25, 5], [15, 5]]), "?: 11 12");
    // A corner that is cut is still a corner, but a true diagonal is a diagonal.
    assert_eq!(cage(&[[5, 5], [12, 8], [15, 15]]), "?: 11 12 22");
    assert_eq!(cage(&[[5, 5], [15, 15]]), "?: 11 22");
}

#[test]
fn taps_add_up_to_a_cage_until_it_has_a_sum() {
    let mut page = blank(of_kind(Kind::Killer));
    for cell in [cell(1, 1), cell(1, 2), cell(2, 2)] {
        page.act(Action::TapCell(cell));
    }
    page.sum(20);
    page.act(Action::TapCell(cell(2, 3)));
    assert_eq!(page.cages(), "20: 11 12 22; ?: 23");
}

#[test]
fn a_second_stroke_adds_a_branch_or_the_rest_unless_it_starts_the_cage_anew() {
    let after = |sum: Option<u8>, second: &[Cell]| {
        let mut page = blank(of_kind(Kind::Killer));
        page.drag(&[cell(1, 1), cell(1, 3)]);
        sum.into_iter().for_each(|sum| page.sum(sum));
        page.drag(second);
        page.cages()
    };
    assert_eq!(after(None, &[cell(1, 2), cell(2, 2)]), "?: 11 12 13 22");
    assert_eq!(after(Some(20), &[cell(1, 2), cell(2, 2)]), "20: 11 12 13 22");
    assert_eq!(after(None, &[cell(1, 3), cell(2, 3)]), "?: 11 12 13 23");
    assert_eq!(after(None, &[cell(2, 1)]), "?: 11 12 13 21");
    assert_eq!(after(None, &[cell(1, 1), cell(2, 1)]), "?: 11 21");
    assert_eq!(after(Some(9), &[cell(1, 3), cell(2, 3)]), "9: 11 12; ?: 13 23");
}

#[test]
fn a_sum_that_cannot_be_leaves_the_tool_for_cages_in_hand_after_a_reload() {
    let mut page = begun();
    page.drag(&[cell(2, 1), cell(2, 3)]);
    page.sum(5);
    page.reload();
    assert_eq!(page.model.tool(), Tool::Cages);
}

#[test]
fn a_tap_on_a_cage_changes_nothing_until_its_sum_is_typed_again() {
    let mut page = begun();
    page.drag(&[cell(1, 2)]);
    page.drag(&[cell(1, 2)]);
    assert_eq!(page.cages(), "12: 11 12");
    page.sum(17);
    page.editor(Command::Erase);
    page.sum(5);
    assert_eq!(page.cages(), "15: 11 12");
    page.undo();
    assert_eq!(page.cages(), "12: 11 12");
}

#[test]
fn a_sum_that_cannot_be_is_named_at_once_but_not_half_way_through() {
    let mut page = blank(of_kind(Kind::Killer));
    page.drag(&[cell(1, 1), cell(1, 2)]);
    page.sum(1);
    assert!(page.model.awaits_figure());
    page.sum(9);
    assert!(!page.model.awaits_figure());
    assert_eq!(page.unfinished(), "the cage at r1c1 cannot make 19 with 2 cells");
    page.sum(9);
    assert_eq!(page.cages(), "9: 11 12");
    assert_eq!(page.unfinished(), "79 cells are in no cage");
}

#[test]
fn no_typo_is_looked_for_while_cages_are_still_to_come() {
    let mut page = begun();
    page.work();
    assert!(page.model.open.findings.diagnosis.is_none());
    page.editor(Command::Tool(Tool::Digits));
    page.work();
    assert!(page.model.open.findings.diagnosis.is_some());
}

#[test]
fn the_keyboard_alone_draws_cages() {
    let mut page = blank(of_kind(Kind::Killer));
    page.keys(&[RIGHT, DOWN]);
    page.type_keys("20");
    page.keys(&[Key::Enter, RIGHT]);
    page.type_keys("9");
    assert_eq!(page.cages(), "20: 11 12 22; 9: 13 14");
    page.keys(&[Key::Enter, DOWN, Key::Escape, Key::Delete]);
    assert_eq!(page.cages(), "20: 11 12 22; 9: 13 14");
    page.act(Action::Select(cell(1, 3)));
    page.keys(&[Key::Delete]);
    assert_eq!(page.cages(), "20: 11 12 22");
    page.type_keys("t4");
    assert_eq!(page.givens(), starting("004"));
}

#[test]
fn a_stray_key_does_nothing_or_one_step_that_undo_takes_back() {
    let symbols = ('0'..='9').chain('a'..='z').map(|symbol| Key::Symbol(symbol, false));
    let others = [Key::Blank, Key::Space, Key::Enter, Key::Escape, Key::Backspace, Key::Delete];
    for key in symbols.chain(others) {
        for at in [cell(1, 1), cell(5, 5)] {
            let mut page = begun();
            page.reload();
            page.act(Action::Select(at));
            page.keys(&[key]);
            if page.cages() != "12: 11 12" {
                page.undo();
            }
            assert_eq!(
                (page.cages().as_str(), page.givens()),
                ("12: 11 12", Grid::EMPTY),
                "{key:?}"
            );
        }
    }
}

#[test]
fn cells_are_restricted_and_set_free() {
    let mut page = blank(Setup { restricted: true, ..Setup::default() });
    let allowed = |page: &Page, column| {
        let digits = page.model.puzzle().allowed(cell(1, column));
        digits.iter().map(Digit::to_char).collect::<String>()
    };
    page.drag(&[cell(1, 1), cell(1, 2)]);
    page.drag(&[cell(1, 2)]);
    page.editor(Command::Allow(DigitSet::EVEN));
    page.drag(&[cell(1, 3)]);
    page.type_keys("279");
    page.drag(&[cell(1, 4)]);
    assert_eq!([1, 2, 3, 4].map(|at| allowed(&page, at)), ["13579", "123456789", "2468", "279"]);

    page.editor(Command::Tool(Tool::Digits));
    page.enter(cell(1, 1), 4);
    let Verdict::Clash(clash) = page.model.open.findings.verdict else { panic!("no clash") };
    assert_eq!(clash.words(page.model.puzzle()), "4 in an odd cell");
}

#[test]
fn another_size_leaves_the_work_to_back_undo_and_the_list() {
    let mut page = begun();
    let six = of_kind(Kind::Killer).at_size(Size::new(6).unwrap());
    page.start(six);
    assert_eq!((page.model.setup(), page.cages().as_str()), (six, ""));
    assert_eq!(page.model.storage.puzzles().filter(|saved| saved.is_unfinished()).count(), 1);
    page.back();
    assert_eq!((page.cages().as_str(), page.model.tool()), ("12: 11 12", Tool::Cages));
    page.forward();
    assert_eq!(page.model.setup(), six);
    page.undo();
    assert_eq!(page.cages(), "12: 11 12");
}

#[test]
fn a_change_of_rules_keeps_the_clues_and_is_undone() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    page.editor(Command::Apply(of_kind(Kind::Diagonal)));
    assert!(page.model.puzzle().has(Rule::Diagonal) && page.givens() == grid(PUZZLE));
    page.reload();
    page.undo();
    assert_eq!(page.query(), link_to(PUZZLE, ""));

    let mut page = begun();
    page.editor(Command::Apply(Setup::default()));
    assert_eq!(page.model.tools(), [Tool::Digits]);
    page.undo();
    assert_eq!((page.cages().as_str(), page.model.tools().len()), ("12: 11 12", 2));
}

#[test]
fn a_killer_with_no_cage_yet_outlasts_a_reload_and_back_leaves_it() {
    let mut page = blank(of_kind(Kind::Killer));
    page.reload();
    assert_eq!(page.model.tool(), Tool::Cages);
    page.back();
    assert!(page.model.setup().is_classic());
}

#[test]
fn a_classic_puzzle_has_no_tools_whatever_came_before() {
    let mut page = begun();
    page.paste(PUZZLE);
    assert_eq!((page.model.tools(), page.query()), (vec![Tool::Digits], &*link_to(PUZZLE, "")));
    page.drag(&[cell(1, 1), cell(1, 2)]);
    page.type_keys("t");
    page.keys(&[RIGHT, Key::Enter]);
    assert_eq!((page.model.puzzle(), page.model.pen.cursor), (&puzzle(PUZZLE), cell(1, 3)));
}

#[test]
fn a_finished_killer_opens_with_the_digits_in_hand() {
    let page = Page::open(&query(&samples::killer().puzzle, Tab::Solve));
    assert_eq!((page.model.tool(), page.model.tools().len()), (Tool::Digits, 2));
}

#[test]
fn a_digit_entered_over_a_solution_leaves_the_digits_in_hand() {
    let mut page = begun();
    page.work();
    page.act(Action::Solve(solve::Command::ShowOrHide));
    page.enter(cell(5, 5), 1);
    assert_eq!((page.givens().filled().len(), page.model.tool()), (1, Tool::Digits));
}
