//! Back, Forward and reload.

use super::*;
use crate::model::{play, solve};

/// Each thing that can be open, with the tab that it opens in.
fn openers() -> Vec<(&'static str, Action)> {
    use Dialog::*;
    let dialogs = [New, Open, Generate, Share, Menu, Export, Print, Shortcuts, Restart];
    let mut openers = vec![
        ("", Action::Solve(solve::Command::MarkOwn(true))),
        ("&view=play", Action::Play(play::Command::Hint)),
        ("&view=play", Action::Play(play::Command::Check)),
        ("&view=explain", Action::Unfold),
        ("&view=explain", Action::Dialog(Some(Technique))),
    ];
    openers.extend(dialogs.map(|dialog| ("&view=play", Action::Dialog(Some(dialog)))));
    openers
}

#[test]
fn back_closes_what_is_open_and_forward_or_a_reload_brings_it_back() {
    for (view, opener) in openers() {
        let mut page = Page::open(&link_to(HARD, ""));
        page.visit(&link_to(PUZZLE, view));
        page.act(opener.clone());
        let open = page.model.layers();
        assert_eq!(open.len(), 1, "{opener:?}");
        page.back();
        assert_eq!((page.givens(), page.model.layers()), (grid(PUZZLE), vec![]), "{opener:?}");
        page.forward();
        assert_eq!(page.model.layers(), open);
        page.reload();
        assert_eq!(page.model.layers(), open);
        page.back();
        page.back();
        assert_eq!(page.givens(), grid(HARD));
    }
}

#[test]
fn layers_close_one_at_a_time_and_closing_by_hand_leaves_no_entry() {
    let mut page = game(PUZZLE);
    page.play(play::Command::Hint);
    page.act(Action::Unfold);
    page.act(Action::Dialog(Some(Dialog::Menu)));
    page.act(Action::Dialog(Some(Dialog::Print)));
    page.back();
    assert!(page.model.dialog.is_none() && page.model.unfolded);
    page.act(Action::Tab(Tab::Solve));
    assert_eq!(page.queries(), [link_to(PUZZLE, "")]);
}

#[test]
fn what_was_changed_under_a_layer_is_what_back_returns_to() {
    for leaves_by_dialog in [false, true] {
        let mut page = Page::open(&link_to(PUZZLE, ""));
        page.act(Action::Solve(solve::Command::MarkOwn(true)));
        page.act(Action::TapCell(cell(1, 1)));
        let marked = page.model.open.snapshot();
        if leaves_by_dialog {
            page.act(Action::Dialog(Some(Dialog::New)));
        }
        page.paste(HARD);
        assert_eq!(page.queries().len(), 2);
        page.back();
        assert_eq!(page.model.open.snapshot(), marked);
    }
}

#[test]
fn back_to_a_typed_puzzle_undoes_its_last_digit_and_forward_still_has_the_other() {
    let mut page = Page::open("");
    page.type_keys(PUZZLE);
    page.paste(HARD);
    page.back();
    page.undo();
    page.reload();
    assert_eq!(page.givens(), grid(PUZZLE).with(cell(9, 8), None));
    page.redo();
    assert_eq!(page.givens(), grid(PUZZLE));
    page.forward();
    assert_eq!(page.givens(), grid(HARD));
}

#[test]
fn an_edit_can_be_undone_after_a_reload_or_a_visit_to_another_puzzle() {
    let mut page = Page::open(&link_to(PUZZLE, ""));
    page.enter(cell(1, 2), 5);
    let edited = page.givens();
    page.reload();
    page.paste(HARD);
    page.act(load(edited, Tab::Solve));
    page.undo();
    assert_eq!(page.givens(), grid(PUZZLE));
}

#[test]
fn revealed_cells_and_the_solution_turned_to_outlast_a_reload() {
    let six = "000007013003400090002000850020000000850090007700002000500070000010058009047000000";
    let turns = [Action::Solve(solve::Command::Page(2))];
    let reveals = [Action::TapCell(cell(1, 2)), Action::Solve(solve::Command::Reveal)];
    for (puzzle, actions) in [(six, &turns[..]), (PUZZLE, &reveals)] {
        let mut page = Page::open(&link_to(puzzle, ""));
        page.work();
        actions.iter().for_each(|action| page.act(action.clone()));
        let board = page.model.board_on_show();
        page.act(Action::Dialog(Some(Dialog::Share)));
        let mut friend = Page::open(page.model.link_to_share().strip_prefix(SITE).unwrap());
        page.reload();
        for page in [&mut page, &mut friend] {
            page.work();
            assert!(page.model.board_on_show() == board && board != grid(puzzle));
        }
    }
}

#[test]
fn undoing_and_redoing_everything_across_puzzles_loses_nothing() {
    let mut page = Page::open("");
    page.type_keys(PUZZLE);
    page.act(Action::Tab(Tab::Play));
    page.enter(cell(1, 2), 5);
    page.paste(HARD);
    page.act(load(grid(PUZZLE), Tab::Solve));
    let played = page.model.open.snapshot();
    let mut retyped = page.open_beside(page.query());
    retyped.act(load(Grid::EMPTY, Tab::Solve));
    retyped.type_keys("123");

    for (page, end) in [(&mut page, played.board()), (&mut retyped, starting("123"))] {
        (0..100).for_each(|_| page.undo());
        assert!(!page.model.can_undo());
        let mut boards = (0..100).map(|_| {
            page.redo();
            page.model.open.board()
        });
        assert!(boards.any(|board| board == end));
    }
}

#[test]
fn forward_never_leads_into_the_layers_of_a_puzzle_that_was_left() {
    let mut page = game(PUZZLE);
    page.play(play::Command::Hint);
    page.act(Action::Dialog(Some(Dialog::Menu)));
    page.act(Action::Dialog(None));
    page.paste(HARD);
    assert_eq!(page.browser.entries.len(), 2);
}

#[test]
fn forward_opens_nothing_that_belongs_to_another_tab() {
    let mut page = game(PUZZLE);
    page.act(Action::Dialog(Some(Dialog::Restart)));
    page.act(Action::Dialog(None));
    page.act(Action::Tab(Tab::Solve));
    page.forward();
    assert_eq!((page.model.dialog, page.queries()), (None, vec![&*link_to(PUZZLE, "")]));
}

#[test]
fn a_hint_comes_back_from_a_reload_as_far_as_it_was_shown() {
    let mut page = game(PUZZLE);
    for _ in 0..3 {
        page.play(play::Command::Hint);
        let shown = page.model.open.play.hint.clone();
        page.reload();
        page.work();
        assert_eq!(page.model.open.play.hint, shown);
    }
}
