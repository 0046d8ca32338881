//! A title that may name a rule which the text does not hold.

use ninefold_engine::puzzle::Rule;

use super::*;
use crate::model::import::Command;
use crate::model::question::Answer;

impl Page {
    fn answer(&mut self, answer: Answer) {
        self.act(Action::Import(Command::Answer(answer)));
    }

    fn choose(&mut self, index: usize) {
        self.act(Action::Dialog(Some(Dialog::List)));
        self.work();
        self.act(Action::Import(Command::Choose(index)));
    }

    fn is_asking(&self) -> bool {
        self.model.question().is_some()
    }

    fn is_diagonal(&self) -> bool {
        self.model.puzzle().layout().has(Rule::Diagonal)
    }
}

fn titled() -> String {
    format!("Diagonal Sudoku\n{PUZZLE}\n")
}

#[test]
fn the_answer_decides_the_rules_and_a_second_one_does_nothing() {
    for answer in [Answer::WithRules, Answer::AsWritten] {
        let mut page = game(HARD);
        page.paste(&titled());
        assert_eq!((page.is_asking(), page.givens()), (true, grid(HARD)));
        page.answer(answer);
        page.answer(Answer::WithRules);
        assert_eq!(
            (page.givens(), page.is_diagonal()),
            (grid(PUZZLE), answer == Answer::WithRules)
        );
        assert_eq!((page.model.dialog, page.model.tab), (None, Tab::Play));
        assert_eq!(page.model.import.text, "");
        page.back();
        assert_eq!(page.givens(), grid(HARD));
    }
}

#[test]
fn with_no_answer_the_board_stays_and_the_text_can_be_read_again() {
    let ways_out: [fn(&mut Page); 3] =
        [Page::back, Page::reload, |page| page.answer(Answer::Cancel)];
    for leave in ways_out {
        let mut page = game(HARD);
        page.paste(&titled());
        leave(&mut page);
        assert_eq!((page.is_asking(), page.givens()), (false, grid(HARD)));
        page.act(Action::Import(Command::Submit));
        page.work();
        assert!(page.is_asking());
    }
}

#[test]
fn one_answer_serves_the_entries_under_its_title_also_after_a_reload() {
    let mut page = Page::open("");
    page.paste(&format!("{}{HARD}\n\nKiller Sudoku\n{PUZZLE}\n", titled()));
    page.choose(0);
    page.answer(Answer::Cancel);
    assert_eq!((page.is_asking(), page.model.dialog), (false, Some(Dialog::List)));

    page.choose(0);
    page.answer(Answer::WithRules);
    page.reload();
    page.choose(1);
    assert_eq!((page.givens(), page.is_diagonal()), (grid(HARD), true));

    page.choose(2);
    let title = page.model.question().unwrap().found.title.as_ref().unwrap();
    assert_eq!((title.name.as_str(), title.rules.len()), ("Killer Sudoku", 0));

    page.paste(&format!("{}{HARD}\n", titled()));
    assert!(!page.is_asking());
    page.choose(1);
    assert!(page.is_asking(), "a new list has no answers");
}
