//! Booklets, and the levels in a list.

use ninefold_engine::generate::any::Kind;
use ninefold_engine::rating::Level;
use ninefold_worker::Request;
use ninefold_worker::booklet::{Extra, Figure};

use super::*;
use crate::model::generate::{self, Status};
use crate::model::import;
use crate::model::print::{Command, Field};
use crate::model::setup::Setup;

impl Page {
    fn at_print() -> Self {
        let mut page = Self::open(&link_to(PUZZLE, ""));
        page.act(Action::Dialog(Some(Dialog::Print)));
        page
    }

    fn print(&mut self, commands: &[Command]) -> Vec<Figure> {
        commands.iter().for_each(|&command| self.act(Action::Print(command)));
        self.work();
        self.model.figures_on_paper().unwrap_or_default().to_vec()
    }

    fn fill_in(&mut self, field: Field, text: &str) {
        self.act(Action::TypeForPrint(field, text.into()));
    }

    fn fragment(&self) -> String {
        crate::model::fragment::split(self.query()).1.into()
    }

    fn levels_on_show(&self) -> Vec<&str> {
        let list = self.model.import.list.as_ref().unwrap();
        let entries = (list.first..list.count).take(import::PAGE_SIZE);
        let found = entries.filter_map(|at| list.collection.as_ref()?.entry(at)?.ok());
        found.map(|found| self.model.level_in_words(&list.settle(found)).unwrap_or("?")).collect()
    }
}

fn sized(side: usize) -> Setup {
    Setup::default().at_size(Size::new(side).unwrap())
}

fn levels(figures: &[Figure]) -> Vec<&str> {
    figures.iter().map(|figure| figure.level.split(' ').next().unwrap()).collect()
}

#[test]
fn a_mixed_booklet_comes_again_from_its_link_in_another_browser() {
    let mut page = Page::at_print();
    page.fill_in(Field::Title, "5b & <i>#1</i> ");
    page.fill_in(Field::Count(0), "2");
    let killer = Command::Kind(2, sized(6).with(Kind::Killer, true));
    let order = [Command::AddRow, Command::AddRow, killer, Command::Toggle(Extra::Rules)];
    page.print(&order);
    let figures = page.print(&[Command::Booklet]);
    assert_eq!(levels(&figures), ["Easy", "Easy", "Medium", "Medium", "Hard", "Hard"]);
    assert!(figures[3].puzzle.is_classic() && !figures[4].puzzle.cages().is_empty());
    assert_ne!(figures[0].solution, figures[2].solution);

    let mut other = Page::open("");
    other.visit(&page.fragment());
    assert_eq!((other.model.dialog, other.prints), (Some(Dialog::Print), 0));
    assert_eq!(other.model.booklet(), page.model.booklet());
    assert_eq!(other.model.booklet().title, "5b & <i>#1</i> ");
    assert_eq!(other.print(&[Command::Booklet]), figures);
    assert_ne!(other.print(&[Command::OtherPuzzles])[0], figures[0]);
    other.back();
    assert_eq!((other.model.dialog, other.query(), other.prints), (None, "", 2));
}

#[test]
fn a_link_gives_the_same_puzzles_in_every_build() {
    let mut page = Page::open("#booklet=1.easy.4_1.easy.4&seed=7&page=4&check=37901");
    let figures = page.print(&[Command::Booklet]);
    let lines: Vec<_> =
        figures.iter().map(|it| it.puzzle.givens().line(it.puzzle.size())).collect();
    assert_eq!(lines, ["4.3...2..4...1.3", ".3..1..24..3..2."]);
}

#[test]
fn an_order_outlasts_back_and_a_slow_reload() {
    let mut page = Page::at_print();
    page.print(&[Command::AddRow, Command::PerPage(6)]);
    let booklet = page.model.booklet();
    page.reload_slowly(|_| {});
    assert_eq!((page.model.dialog, &page.model.booklet()), (Some(Dialog::Print), &booklet));
    page.back();
    assert_eq!(page.query(), link_to(PUZZLE, ""));
    page.act(Action::Dialog(Some(Dialog::Print)));
    assert_eq!(page.model.booklet(), booklet);
}

#[test]
fn a_pasted_link_opens_its_booklet_and_a_damaged_one_says_so() {
    let mut page = Page::at_print();
    page.print(&[Command::PerPage(2)]);
    let link = format!("{SITE}{}", page.fragment());
    let mut other = Page::open(&link_to(HARD, ""));
    other.paste(&format!("For Monday: {link} Thanks!"));
    assert_eq!((other.model.dialog, other.model.booklet().per_page), (Some(Dialog::Print), 2));
    assert!(!other.model.print.is_damaged());
    other.paste(&link[..link.len() - 1]);
    assert!(other.model.print.is_damaged());
    assert_eq!(other.givens(), grid(HARD));
}

#[test]
fn an_order_stays_within_what_can_be_made_and_a_booklet_repeats_no_puzzle() {
    let mut page = Page::at_print();
    page.print(&[Command::Level(0, Level::Extreme), Command::Kind(0, sized(4)), Command::AddRow]);
    page.fill_in(Field::Count(1), "é");
    assert_eq!(page.model.booklet().count(), 4);
    page.fill_in(Field::Count(1), "999");
    let figures = page.print(&[Command::RemoveRow(5), Command::Booklet]);
    assert_eq!(levels(&figures), ["Easy"; 200]);
    let mut codes: Vec<_> = figures.iter().map(|figure| figure.puzzle.code()).collect();
    codes.sort();
    codes.dedup();
    assert_eq!(codes.len(), 200);
}

#[test]
fn cancelling_prints_nothing_and_a_new_layout_needs_no_new_puzzles() {
    let mut page = Page::at_print();
    page.work();
    page.act(Action::Print(Command::Booklet));
    assert!(matches!(page.jobs[..], [Request::Booklet(_)]));
    page.act(Action::Generate(generate::Command::Cancel));
    assert_eq!((page.jobs.len(), page.prints, page.model.figures_on_paper()), (0, 0, None));

    page.print(&[Command::Booklet]);
    page.act(Action::Print(Command::PerPage(1)));
    page.act(Action::Print(Command::Booklet));
    assert!(matches!(page.model.generate.status, Status::Printing));
    assert_eq!((page.jobs.len(), page.prints), (0, 2));
    assert_eq!(page.print(&[Command::Puzzle]), []);
}

#[test]
fn a_list_shows_its_levels_and_prints_again_from_its_link() {
    let two = [&PUZZLE[..35], &PUZZLE[36..]].join(".");
    let mut page = Page::open("");
    page.paste(&[PUZZLE, &PUZZLE[..80], HARD, &two].join("\n"));
    assert_eq!(page.levels_on_show(), ["Easy 1.5", "Hard 4.2", "Several solutions"]);

    let figures = page.print(&[Command::OfList, Command::Booklet]);
    let puzzles: Vec<_> = figures.iter().map(|figure| figure.puzzle.clone()).collect();
    assert_eq!(puzzles, [PUZZLE, HARD, &two].map(puzzle));
    assert_eq!(figures[2].solution, None);
    assert_eq!(page.model.notice.as_deref(), Some("What cannot be read is left out."));
    assert_eq!(Page::open(&page.fragment()).print(&[Command::Booklet]), figures);
}

#[test]
fn a_long_list_is_rated_and_printed_from_the_page_on_show() {
    let mut page = Page::open("");
    page.paste(&[[PUZZLE; 204].join("\n"), [HARD; 2].join("\n")].join("\n"));
    page.print(&[Command::OfList]);
    assert_eq!(page.model.booklet().count(), 200);
    page.act(Action::Dialog(Some(Dialog::List)));
    page.act(Action::Import(import::Command::Turn(205)));
    page.work();
    assert_eq!(page.levels_on_show(), ["Hard 4.2"; 2]);
    assert_eq!(levels(&page.print(&[Command::OfList, Command::Booklet])), ["Hard"; 2]);
}

#[test]
fn a_list_whose_rules_are_in_question_is_neither_rated_nor_printed() {
    let mut page = Page::open("");
    page.paste(&format!("Diagonal Sudoku\n{PUZZLE}\n{HARD}"));
    page.print(&[Command::OfList]);
    assert_eq!((page.levels_on_show()[0], page.model.dialog), ("?", Some(Dialog::List)));
    assert!(page.model.notice.as_ref().unwrap().starts_with("Open puzzle 1 first"));
}

#[test]
fn a_link_is_found_among_the_punctuation_of_a_mail() {
    let fragment = "#booklet=1.easy.4_1.easy.4&seed=7&page=4&check=37901";
    for (before, after) in [("<", ">"), ("\"", "\","), ("(see ", ")"), ("Print ", ". Thanks")] {
        let mut page = Page::open("");
        page.paste(&[before, SITE, fragment, after].concat());
        assert_eq!((page.query(), page.model.booklet().count()), (fragment, 2));
    }
}
