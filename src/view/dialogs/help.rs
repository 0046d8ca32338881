//! The dialogs that only tell: Help, the keyboard's shortcuts, and About.

use yew::prelude::*;

use crate::model::{Action, Dialog, Tab};
use crate::view::icons::Icon;
use crate::view::tag::tag;
use crate::view::widgets::{Ui, element, group, list, text};

type Pairs = &'static [(&'static str, &'static str)];

const HELP: Pairs = &[
    ("The rules", "Fill the grid so that each row, column and box holds every digit once."),
    (
        "Bring a puzzle",
        "Scan it, paste it, or tap a digit and then its cells. For a killer or a jigsaw, see New.",
    ),
    ("Solve", "Shows the answer, or one cell of it, and finds a mistyped clue."),
    ("Watch", "Shows the computer search for the answer."),
    ("Explain", "Shows each step that a person would take, from your position."),
    (
        "Play",
        "Tap a cell, then a digit. Hold a digit for a note. Hint gives away a little at a time.",
    ),
    (
        "All tools",
        "In Play's options. Drag to select many cells, add corner notes and colours, and set a checkpoint before a guess. Mark colours a note, and again for the next colour.",
    ),
    ("Your work", "Is saved in this browser as you go. Undo takes anything back."),
];

const EVERYWHERE: Pairs = &[
    ("Arrows, Home, End", "Move about the board"),
    ("1 to 9", "Enter a digit. In Solve, type all the cells straight through"),
    ("0 . Space", "Solve: go on to the next cell; 0 and . empty this one"),
    ("Backspace, Delete", "Erase"),
    ("Ctrl+Z, Ctrl+Y", "Undo, redo (⌘ on a Mac)"),
    ("Ctrl+V", "Paste a puzzle or its picture, anywhere"),
    ("O, L", "Open another puzzle, share the link"),
    ("S, R", "Solve: show the solution, reveal one cell"),
    ("M", "Solve: make this clue my own digit, or the other way round"),
    ("Space", "Watch and Explain: play or pause"),
    ("J, K or ←, →", "Watch and Explain: step back, step forward"),
    ("F", "Follow a chain link by link, with J, K or ←, →"),
    ("Enter", "Explain: ask why a digit is not in this cell"),
    ("G, B", "Watch: next guess, next backtrack"),
    ("?", "This sheet"),
];

const IN_PLAY: Pairs = &[
    ("H, N, P", "A hint, notes on or off, pause"),
    ("Shift+digit", "A note. With all tools, in the corner"),
    ("Ctrl+digit", "With all tools: a centre note, or with Shift too a colour"),
    ("Z X C V B", "With all tools: digit, corner, centre, colour, mark. Space goes to the next"),
    ("Shift+arrows", "Select more cells. So does a click with Shift or Ctrl"),
    ("Ctrl+A, Ctrl+I, Esc", "With all tools: select all, the rest, none"),
    ("Enter", "Digit first: write the digit that is held"),
];

const OTHER_KINDS: Pairs = &[
    ("Letters", "Digits above 9, before any shortcut. A is 10 where they show as numbers"),
    ("T", "Solve: the next tool"),
    ("Shift+arrows", "Select a cage or a region. Then type the sum, or press Enter"),
    ("Enter", "After a sum: on to the first cell that has none"),
    ("Delete, Esc", "Remove the cage or the region, drop the selection"),
];

const ABOUT: [&str; 3] = [
    "Ninefold solves, explains and sets Sudoku. It is free, with no account and no adverts.",
    "It runs on your device and sends nothing anywhere, not even a photo. After one visit it works offline.",
    "Its ratings are on the scale of Sudoku Explainer.",
];

fn pairs(class: &'static str, pairs: Pairs) -> Html {
    let pair = |&(term, meaning): &(&'static str, &'static str)| {
        list(vec![text("dt", "", term), text("dd", "", meaning)])
    };
    element("dl", class, pairs.iter().map(pair).collect())
}

pub fn help(ui: Ui) -> Html {
    let keys = Action::Dialog(Some(Dialog::Shortcuts));
    let keys = ui.entry(Icon::Keyboard, "Keyboard shortcuts", "Or press ?", keys);
    list(vec![pairs("help", HELP), group("menu", [keys])])
}

/// What is nearest to hand comes first.
pub fn shortcuts(ui: Ui) -> Html {
    let mut sections = vec![("General", EVERYWHERE)];
    sections.insert(usize::from(ui.model.tab != Tab::Play), ("In Play", IN_PLAY));
    if !ui.model.setup().is_classic() {
        sections.insert(0, ("For this kind", OTHER_KINDS));
    }
    let section = |(name, keys)| list(vec![text("h3", "", name), pairs("keys", keys)]);
    list(sections.into_iter().map(section).collect())
}

pub fn about() -> Html {
    let mut parts = vec![text("p", "wordmark", concat!("Ninefold ", env!("CARGO_PKG_VERSION")))];
    parts.extend(ABOUT.map(|words| text("p", "", words)));
    let notices =
        tag("a").with("class", "button").with("href", "licences.txt").with("target", "_blank");
    parts.push(text("p", "muted small", concat!("Licence: ", env!("CARGO_PKG_LICENSE"))));
    parts.push(group("row", [notices.child("Licences and credits".into()).html()]));
    list(parts)
}
