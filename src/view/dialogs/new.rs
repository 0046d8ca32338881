//! The dialog that offers every way to another puzzle, and the work that is saved.

use ninefold_engine::puzzle::Puzzle;
use yew::prelude::*;

use crate::model::setup::Setup;
use crate::model::storage::Summary;
use crate::model::work::Effort;
use crate::model::{Action, Dialog, Tab, examples};
use crate::view::icons::Icon;
use crate::view::widgets::{Ui, group, list, text, when};
use crate::view::{miniature, suggestions, words};

/// Past this many, puzzles are listed without a picture, and solved ones not at all.
const MOST_PICTURES: usize = 12;

pub fn view(ui: Ui) -> Html {
    let open = |dialog| Action::Dialog(Some(dialog));
    let listed = ui.model.import.list.as_ref().map_or_else(Html::default, |list| {
        let count = words::counted(list.count as u64, "puzzle");
        ui.entry(Icon::List, "Back to the list", &count, open(Dialog::List))
    });
    let ways = [
        suggestions::last_puzzle(ui),
        ui.entry(Icon::Camera, "Scan", "Point the camera at a puzzle", open(Dialog::Scan)),
        ui.entry(
            Icon::Square,
            "Empty board",
            "Enter a puzzle of your own",
            Action::Load(Box::default(), Tab::Solve),
        ),
        ui.entry(
            Icon::Clipboard,
            "Paste or open",
            "Text, a link, a picture or a file",
            open(Dialog::Open),
        ),
        ui.entry(Icon::Spark, "Generate", "Six levels, and today's puzzle", open(Dialog::Generate)),
        ui.entry(
            Icon::Shapes,
            "Other kinds",
            "Killer, jigsaw, diagonal, other sizes",
            open(Dialog::Kinds),
        ),
        listed,
    ];
    let example = |(name, puzzle): (_, Puzzle)| {
        ui.button(name, Action::Load(puzzle.into(), ui.model.tab)).html()
    };
    let recent = recent(ui);
    list(vec![
        group("menu", ways),
        text("h3", "", "Examples"),
        group("row thirds", examples::all().map(example).collect::<Vec<_>>()),
        when(!recent.is_empty(), text("h3", "", "Your puzzles")),
        group("menu", recent),
    ])
}

/// All unfinished work, and then the latest solved games.
fn recent(ui: Ui) -> Vec<Html> {
    let worked_on = ui.model.storage.puzzles().filter(|saved| saved.effort != Effort::Seen);
    let unfinished = worked_on.clone().filter(|saved| !saved.finished);
    let finished = worked_on.filter(|saved| saved.finished);
    let numbered = unfinished.chain(finished).enumerate();
    let listed = numbered.take_while(|(index, saved)| *index < MOST_PICTURES || !saved.finished);
    listed.map(|(index, saved)| item(ui, saved, index < MOST_PICTURES)).collect()
}

fn item(ui: Ui, saved: &Summary, pictured: bool) -> Html {
    let count = |cells: usize, noun| words::counted(cells as u64, noun);
    let title = match saved.effort {
        _ if saved.finished => "Solved".into(),
        Effort::Played => format!(
            "Resume: {} left",
            count((saved.puzzle.cells() - saved.board.filled()).len(), "cell")
        ),
        _ => format!("Continue: {}", suggestions::entered(&saved.puzzle)),
    };
    let own = (saved.board.filled() - saved.puzzle.givens().filled()).len();
    let detail = match ui.model.storage.times(&saved.puzzle).seconds(saved.attempt) {
        0 if own == 0 => "No digits of yours yet".into(),
        0 => format!("{} of yours", count(own, "digit")),
        seconds => format!("{} played", words::clock(seconds)),
    };
    let setup = Setup::of(&saved.puzzle);
    let detail = if setup.is_classic() {
        detail
    } else {
        format!("{} · {detail}", setup.name_for(&saved.puzzle))
    };
    let picture =
        if pictured { miniature::view(&saved.puzzle, &saved.board) } else { Icon::Square.html() };
    ui.item(picture, title, detail, suggestions::reopen(saved))
}
