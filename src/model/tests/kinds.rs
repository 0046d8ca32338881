//! Every tab, with a puzzle of every kind.

use ninefold_engine::generate::any::Kind;
use ninefold_engine::link::{Link, Moment};
use ninefold_engine::puzzle::{CellSet, Progress, Symbols};
use ninefold_engine::rating::Level;
use ninefold_engine::solver::any::Outcome;
use ninefold_worker::{Counting, Request};

use super::samples::{self, Sample, query};
use super::*;
use crate::model::findings::{Findings, Verdict};
use crate::model::setup::Setup;
use crate::model::solve::Tally;
use crate::model::{explain, export, generate, play, solve, watch};

/// The proper samples up to this size, each with its solution.
fn proper(most: usize) -> impl Iterator<Item = (Puzzle, Grid)> {
    let fitting = samples::all().filter(move |sample| sample.puzzle.size().side() <= most);
    fitting.filter_map(|sample| Some((sample.puzzle, sample.solution?)))
}

fn opened(puzzle: &Puzzle, tab: Tab) -> Page {
    let mut page = Page::open(&query(puzzle, tab));
    page.work_on(|request| matches!(request, Request::Solve(_)));
    page
}

/// As if the page's own budget had run out.
fn unchecked(puzzle: &Puzzle, tab: Tab) -> Page {
    let mut page = Page::open(&query(puzzle, tab));
    page.model.open.findings = Findings::within(puzzle, 0);
    page.act(Action::Dismiss);
    page
}

#[test]
fn a_pasted_puzzle_gets_its_verdict_and_a_link_that_no_older_build_misreads() {
    for Sample { json, puzzle, count, solution } in samples::all() {
        let mut page = Page::open("");
        page.act(Action::Import(crate::model::import::Command::Read(json.into())));
        page.work_on(|request| matches!(request, Request::Read(_) | Request::Solve(_)));
        let findings = &page.model.open.findings;
        if findings.verdict != Verdict::Empty {
            assert_eq!(findings.solutions().len(), count, "{json}");
            assert_eq!(findings.solution(), solution.as_ref(), "{json}");
        }
        assert_eq!(page.query().starts_with("?p="), puzzle.is_classic(), "{json}");
        page.reload();
        assert_eq!(page.model.puzzle(), &puzzle);
    }
}

#[test]
fn a_game_is_saved_resumed_and_shared() {
    for (puzzle, solution) in proper(16) {
        let mut page = opened(&puzzle, Tab::Play);
        let empty: Vec<_> = (puzzle.cells() - puzzle.givens().filled()).iter().collect();
        let [first, .., last] = empty[..] else { panic!("{puzzle:?} is nearly full") };
        let value = |cell| solution.get(cell).unwrap().value();
        page.enter(last, value(last));
        page.note(first, &[value(first)]);
        let progress = page.progress().clone();
        assert_eq!((progress.digits().filled().len(), progress[first].notes.len()), (1, 1));

        page.act(Action::Export(export::Command::Share));
        page.act(Action::Export(export::Command::ToggleProgress));
        let friend = Page::open(page.model.link_to_share().strip_prefix(SITE).unwrap());
        assert_eq!((friend.model.puzzle(), friend.progress()), (&puzzle, &progress));

        let mut later = page.open_beside("");
        later.work_on(|request| matches!(request, Request::Solve(_)));
        assert_eq!((later.model.tab, later.progress()), (Tab::Play, &progress));
        (0..3).for_each(|_| later.undo());
        assert_eq!((later.model.puzzle(), later.progress()), (&puzzle, &Progress::default()));
    }
}

#[test]
fn explain_ends_in_the_solution_and_hints_finish_a_game() {
    for (puzzle, solution) in
        proper(6).chain([samples::killer()].map(|it| (it.puzzle, it.solution.unwrap())))
    {
        let mut page = opened(&puzzle, Tab::Explain);
        page.work();
        page.act(Action::Explain(explain::Command::Go(usize::from(u16::MAX))));
        let reached = page.model.open.explain.as_ref().unwrap().reached(&puzzle, &solution);
        assert_eq!(reached.board(puzzle.givens()), solution, "{puzzle:?}");

        page.act(Action::Tab(Tab::Play));
        for _ in 0..40 * puzzle.cells().len() {
            if page.model.open.board() != solution {
                page.play(play::Command::Hint);
            }
        }
        assert_eq!(page.model.open.board(), solution, "{puzzle:?}");
    }
}

#[test]
fn a_link_to_a_moment_of_the_search_shows_the_same_board() {
    let board = |page: &Page| *page.model.open.watch.as_ref().unwrap().runs[0].search().grid();
    for (puzzle, solution) in proper(16) {
        let mut page = Page::open(&query(&puzzle, Tab::Watch));
        page.wait(200, 0);
        page.act(Action::Watch(watch::Command::PlayOrPause));
        assert_eq!(page.model.open.watch.as_ref().unwrap().position(), 10);
        assert_eq!(board(&Page::open(page.query())), board(&page));
        if puzzle.size().side() <= 6 {
            page.act(Action::Watch(watch::Command::Seek(Moment::End)));
            page.wait(1_000, 0);
            assert_eq!(board(&page), solution);
        }
    }
}

#[test]
fn a_wrong_sum_is_pointed_out_and_mended() {
    let Sample { puzzle, solution, .. } = samples::killer();
    let mut layout = puzzle.layout().clone();
    let wrong = &mut layout.cages[7];
    wrong.sum = wrong.sum.map(|sum| sum + 1);
    let cells = wrong.cells;
    let mut page = Page::open(&query(&puzzle.with_layout(layout), Tab::Solve));
    page.work();
    let findings = &page.model.open.findings;
    assert_eq!(findings.unfinished.unwrap().to_string(), "cages add up to 406, not 405");
    let repairs = &findings.diagnosis.as_ref().unwrap().repairs;
    let repair = repairs.iter().find(|repair| repair.cells() == cells).unwrap();
    page.act(Action::Repair(repair.puzzle.clone().into()));
    page.work();
    assert_eq!(page.model.open.findings.solution(), solution.as_ref());
    assert_eq!(Some(page.model.pen.cursor), cells.first());
}

#[test]
fn the_solutions_of_a_small_board_are_counted_and_pinned() {
    let blank = Setup::default().at_size(Size::new(4).unwrap()).blank();
    let mut page = Page::open(&query(&blank, Tab::Solve));
    page.type_keys("1");
    page.act(Action::Solve(solve::Command::CountOrCancel));
    page.work();
    // A quarter of the 288 grids.
    let counted = Counting { found: 72, is_exact: true, estimate: None };
    assert_eq!(page.model.open.solve.count, Some(Tally::Ended(counted)));
    let shown = page.model.open.paged_solution();
    page.act(Action::Solve(solve::Command::Pin));
    page.work();
    assert_eq!(page.model.open.findings.solution(), shown.as_ref());
}

#[test]
fn past_the_budget_the_worker_checks_and_can_be_cancelled() {
    let Sample { puzzle, solution, .. } = samples::killer();
    let mut page = unchecked(&puzzle, Tab::Solve);
    assert_eq!(page.jobs, [Request::Solve(puzzle)]);
    page.act(Action::Solve(solve::Command::CheckOrCancel));
    assert_eq!((&page.model.open.findings.verdict, page.jobs.len()), (&Verdict::Unknown, 0));
    page.act(Action::Solve(solve::Command::CheckOrCancel));
    page.work();
    let unique = Verdict::Solved(Outcome::Unique(solution.unwrap()));
    assert_eq!(page.model.open.findings.verdict, unique);
}

#[test]
fn a_key_that_comes_before_the_verdict_changes_no_clue_of_a_game() {
    let puzzle = samples::killer().puzzle;
    for tab in [Tab::Play, Tab::Explain] {
        let mut page = unchecked(&puzzle, tab);
        page.type_keys("5");
        assert_eq!((page.model.puzzle(), page.model.tab), (&puzzle, tab));
    }
}

#[test]
fn letters_are_digits_where_the_puzzle_has_them_and_shortcuts_elsewhere() {
    let sixteen = Setup::default().at_size(Size::new(16).unwrap());
    for (symbols, keys) in [
        (Symbols::Plain, "1a.g"),
        (Symbols::Numbers, "1a0g"),
        (Symbols::Hex, "09.f"),
        (Symbols::Letters, "aj.p"),
    ] {
        let mut page = Page::open(&query(&Setup { symbols, ..sixteen }.blank(), Tab::Solve));
        page.type_keys(keys);
        assert!(page.givens().line(sixteen.size).starts_with("1A.G."), "{keys}");
    }
    let mut page = Page::open(&query(&samples::small_killer().puzzle, Tab::Play));
    page.type_keys("7ao");
    assert_eq!((page.own(), page.model.dialog), (Grid::EMPTY, Some(Dialog::New)));
}

#[test]
fn each_kind_is_generated_and_opens_in_play() {
    let six = Setup::default().at_size(Size::new(6).unwrap());
    let with_rule = Kind::ALL.iter().filter(|&&kind| kind != Kind::Windoku);
    let setups = with_rule.map(|&kind| six.with(kind, true));
    for setup in
        setups.chain([Setup { tall: true, ..six }, Setup::default().with(Kind::Windoku, true)])
    {
        let mut page = Page::open(&link_to(PUZZLE, ""));
        page.act(Action::Dialog(Some(Dialog::Kinds)));
        page.act(Action::Generate(generate::Command::Setup(setup)));
        page.act(Action::Generate(generate::Command::StartAt(Level::Easy)));
        page.work();
        assert_eq!((page.model.setup(), page.model.tab), (setup, Tab::Play));
        assert_eq!(page.model.open.findings.rating.as_ref().unwrap().level, Level::Easy);

        // The classic dialog knows nothing of that choice.
        page.act(Action::Dialog(Some(Dialog::Generate)));
        assert!(page.model.generate.choices.order().is_classic());
    }
}

#[test]
fn an_export_is_in_a_form_that_holds_the_whole_puzzle() {
    for (puzzle, _) in proper(16) {
        let mut page = Page::open(&query(&puzzle, Tab::Solve));
        page.act(Action::Dialog(Some(Dialog::Export)));
        page.work_on(|request| matches!(request, Request::Write { .. }));
        let text = page.model.text_to_export().unwrap();
        assert_eq!(ninefold_engine::format::any::read(text.as_bytes()).unwrap(), [Ok(puzzle)]);
    }
}

#[test]
fn a_link_that_no_qr_code_holds_is_no_failure() {
    let puzzle = samples::with("\"size\":16").puzzle;
    let mut progress = Progress::default();
    let empty: CellSet = puzzle.cells() - puzzle.givens().filled();
    for cell in empty.iter() {
        progress[cell].notes = puzzle.size().digits();
    }
    let link = Link { puzzle, progress: Some(Ok(progress)), view: Tab::Play.view() };
    let mut page = Page::open(&link.to_string());
    let mut has_code_after = |command| {
        page.act(Action::Export(command));
        page.work_on(|request| matches!(request, Request::QrCode(_)));
        assert_eq!(page.model.notice, None);
        page.model.qr_code().unwrap().is_some()
    };
    assert!(has_code_after(export::Command::Share));
    assert!(!has_code_after(export::Command::ToggleProgress));
}
