//! The question about a title that may name a rule which the text does not hold.

use ninefold_worker::Title;
use yew::prelude::*;

use crate::model::Action;
use crate::model::import::Command;
use crate::model::question::{Answer, Origin, Question};
use crate::view::miniature;
use crate::view::widgets::{Ui, group, list, text, when};

/// The dialog's name and its content, if there is a question.
pub fn view(ui: Ui) -> Option<(&'static str, Html)> {
    let Question { found, from } = ui.model.question()?;
    let Title { name, rules, .. } = found.title.as_ref()?;
    let button = |label, answer| ui.button(label, Action::Import(Command::Answer(answer)));
    let (heading, about, buttons) = if rules.is_empty() {
        let about = format!(
            "The title says “{name}”, but that variant's clues or rules are not in the text. \
             The solution may differ."
        );
        let open = button("Open anyway", Answer::AsWritten).primary();
        ("Part may be missing", about, [button("Cancel", Answer::Cancel).html(), open.html()])
    } else {
        let names: Vec<_> = rules.iter().map(|rule| rule.name()).collect();
        let (noun, with) =
            if names.len() == 1 { ("rule", "With the rule") } else { ("rules", "With the rules") };
        let names = names.join(" and ");
        let about = format!("The title says “{name}”. Does this puzzle have the {names} {noun}?");
        let with = button(with, Answer::WithRules).primary();
        ("Which rules?", about, [button("As written", Answer::AsWritten).html(), with.html()])
    };
    let puzzle = &found.link.puzzle;
    let picture = miniature::view(puzzle, &found.progress.board(puzzle.givens()));
    let reach = "This goes for all puzzles under the title.";
    let content = vec![
        group("question", [picture, text("p", "", about)]),
        when(*from == Origin::List, text("p", "muted small", reach)),
        group("row even", buttons),
    ];
    Some((heading, list(content)))
}
