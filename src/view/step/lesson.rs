//! A step in words, with its key and its notation, and the buttons that go through its chain.

use ninefold_engine::puzzle::{Candidate, CellSet, DigitSet, Puzzle};
use ninefold_engine::teach::Explanation;
use yew::prelude::*;

use super::key;
use super::marks::is_concluded;
use super::overlay::numeral;
use crate::model::teaching::{Command, next_link};
use crate::model::{Action, Dialog};
use crate::view::button::Button;
use crate::view::icons::Icon;
use crate::view::widgets::{Ui, element, group, list, scrolling, text, when};
use crate::view::words;

/// A row of a list has room for so many cells.
const MOST_NAMED_CELLS: usize = 3;

#[derive(Default)]
pub struct Lesson {
    pub title: String,
    /// After the title, and at the end of its line.
    pub score: String,
    pub count: String,
    pub sentence: String,
    /// What stands under the sentence.
    pub evidence: Html,
    /// The links under the words. Each keeps its place, whatever the others and the words do.
    pub asides: [Html; 3],
}

impl Lesson {
    pub fn new(title: &str, sentence: &str) -> Self {
        Self { title: title.into(), sentence: sentence.into(), ..Self::default() }
    }

    /// Of a step, or of the link of it that is being followed.
    pub fn of(ui: Ui, step: &Explanation, followed: Option<usize>) -> Self {
        let (title, sentence) = words(step, followed);
        let copy = ui.button("Copy", Action::Teach(Command::CopyChain)).class("link");
        let copy = copy.name("Copy the chain in Eureka notation".into()).html();
        let eureka = group("eureka", [text("code", "", step.eureka.clone()), copy]);
        let evidence = vec![
            when(!step.single, key::in_brief(step, followed)),
            when(!step.eureka.is_empty(), eureka),
        ];
        let about = ui.opener("What is this?", Dialog::Technique);
        let about = Self::aside(about.name("What is this technique?".into()));
        let asides = [about, Html::default(), Html::default()];
        Self { title, sentence, evidence: list(evidence), asides, ..Self::default() }
    }

    pub fn aside(button: Button) -> Html {
        button.class("link inline").html()
    }

    pub fn offer_other_moves(&mut self, ui: Ui) {
        let button = ui.opener("Other moves", Dialog::Moves);
        self.asides[2] = Self::aside(button.name("Other moves here".into()));
    }

    pub fn spoken(&self) -> String {
        format!("{}. {}", self.title, self.sentence)
    }

    pub fn html(self, class: &'static str, name: &'static str) -> Html {
        let rating = |words| text("span", "rating", words);
        let heading =
            element("h2", "", vec![self.title.into(), rating(self.score), rating(self.count)]);
        let words =
            scrolling("lesson", name, [heading, text("p", "", self.sentence), self.evidence]);
        let asides = self.asides.map(|aside| element("span", "", vec![aside]));
        group(class, [words, group("asides", asides)])
    }
}

/// The title and the sentence. A link's begin with what its branch supposes, or they would read as
/// facts.
pub fn words(step: &Explanation, followed: Option<usize>) -> (String, String) {
    let Some((index, link)) = followed.and_then(|index| Some((index, step.links.get(index)?)))
    else {
        return (step.title.clone(), step.sentence.clone());
    };
    let mut title = format!("Link {} of {}", index + 1, step.links.len());
    if step.branches.len() > 1 {
        title += &format!(", in branch {}", numeral(link.branch.into()));
    }
    let lines = [
        step.branches.get(usize::from(link.branch)),
        Some(&link.sentence),
        is_concluded(step, followed).then_some(&step.sentence),
    ];
    (title, lines.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join("\n"))
}

/// What a step does, in a few words: `5 in r4c6`, `removes 5 from r1c2, r1c3`.
pub fn outcome(puzzle: &Puzzle, step: &Explanation) -> String {
    if let Some(Candidate { cell, digit }) = step.placement {
        return format!("{} in {cell}", puzzle.symbol(digit));
    }
    let cells: CellSet = step.eliminations.iter().map(|struck| struck.cell).collect();
    let digits: DigitSet = step.eliminations.iter().map(|struck| struck.digit).collect();
    let symbols = digits.iter().map(|digit| puzzle.symbol(digit)).collect::<Vec<_>>().join(", ");
    let is_product = cells.len() * digits.len() == step.eliminations.len();
    if is_product && cells.len() <= MOST_NAMED_CELLS {
        let cells: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
        return format!("removes {symbols} from {}", cells.join(", "));
    }
    let cells = words::counted(cells.len() as u64, "cell");
    if is_product {
        return format!("removes {symbols} from {cells}");
    }
    format!("removes {} candidates from {cells}", step.eliminations.len())
}

pub fn follow_button(ui: Ui, step: Option<&Explanation>) -> Html {
    ui.button("Follow", Action::Teach(Command::Link(Some(0))))
        .name("Follow the chain link by link".into())
        .enabled(step.is_some_and(|step| !step.links.is_empty()))
        .html()
}

/// The buttons for going through a chain, while one is being followed.
pub fn link_transport(ui: Ui) -> Option<Html> {
    let (step, link) = ui.model.step_on_show().filter(|(_, link)| link.is_some())?;
    let button = |name, icon, by| {
        let next = next_link(link, by, step.links.len());
        ui.square(name, icon, Action::Teach(Command::Link(next))).repeats()
    };
    // In the places of Explain's own buttons, so that the one with the focus stays.
    let buttons = [
        button("Previous link", Icon::Left, -1).html(),
        list(Vec::new()),
        button("Next link", Icon::Right, 1).class("square primary").html(),
        list(Vec::new()),
        ui.button("Whole chain", Action::Teach(Command::Link(None))).html(),
    ];
    Some(group("row transport", buttons))
}
