//! The dialogs that choose size and rules: for a new puzzle, or for the one on the board.

use ninefold_engine::generate::any::Kind;
use ninefold_engine::puzzle::{Boxes, Size, Symbols};
use ninefold_engine::rating::Level;
use yew::prelude::*;

use super::generate::progress;
use crate::model::generate::Command;
use crate::model::setup::Setup;
use crate::model::{Action, Dialog, editor, print};
use crate::view::button::Button;
use crate::view::widgets::{Ui, group, list, text, when};

const RULES: [(Kind, &str, &str); 5] = [
    (Kind::Killer, "Killer", "A cage's digits differ, and add up to its sum. "),
    (Kind::Diagonal, "Diagonal", "Each long diagonal holds every digit. "),
    (Kind::Windoku, "Windoku", "Each shaded window holds every digit. "),
    (Kind::AntiKnight, "Anti-knight", "Cells a knight's move apart differ. "),
    (Kind::AntiKing, "Anti-king", "Cells that touch at a corner differ. "),
];

const SYMBOLS: [(Symbols, &str); 4] = [
    (Symbols::Plain, "1–9, A, B…"),
    (Symbols::Numbers, "1–9, 10, 11…"),
    (Symbols::Hex, "0–9, A, B…"),
    (Symbols::Letters, "A, B, C…"),
];

pub fn new_puzzle(ui: Ui) -> Html {
    let setup = ui.model.generate.choices.setup;
    let size = |size: Size| (size.to_string(), size == setup.size, choose(setup.at_size(size)));
    let enter = ui.button("Enter a puzzle", Action::Editor(editor::Command::Start(setup)));
    // A classic puzzle has no button of its own that leads to its rules.
    let may_apply = ui.model.setup().is_classic() && !ui.model.open.is_bare();
    let apply = when(may_apply, apply(ui, "Apply to this one").html());
    let print =
        ui.button("Print", Action::Print(print::Command::OfKind)).name("Print a booklet".into());
    let hardest = ui.model.generate.choices.hardest();
    let can_make = hardest.is_some();
    let maker = |level: Level| {
        let button = ui.button(level.name(), Action::Generate(Command::StartAt(level)));
        button.enabled(Some(level) <= hardest).html()
    };
    let mut makers = Vec::from([Level::Easy, Level::Medium, Level::Hard].map(maker));
    makers.push(print.class("link").enabled(can_make).html());
    list(vec![
        ui.field("Size", Size::all().map(size).collect()),
        rules(ui, setup),
        group("row even", [apply, enter.primary().html()]),
        text("h3", "", if can_make { "Or generate one" } else { "This kind cannot be generated" }),
        progress(ui, 1, list(makers)),
    ])
}

pub fn open_puzzle(ui: Ui) -> Html {
    let setup = ui.model.generate.choices.setup;
    let mut about = String::from(match setup.has(Kind::Jigsaw) {
        true => "Each row, column and region holds every digit. ",
        false => "Each row, column and box holds every digit. ",
    });
    about.extend(RULES.iter().filter(|rule| setup.has(rule.0)).map(|rule| rule.2));
    if setup.restricted {
        about += "A marked cell holds only an odd digit, an even one, or one that it lists.";
    }
    list(vec![
        text("p", "muted about", about),
        rules(ui, setup),
        group("row", [apply(ui, "Change the rules").primary().html()]),
    ])
}

fn choose(setup: Setup) -> Action {
    Action::Generate(Command::Setup(setup))
}

fn apply(ui: Ui, label: &'static str) -> Button {
    let (setup, own) = (ui.model.generate.choices.setup, ui.model.setup());
    let button = ui.button(label, Action::Editor(editor::Command::Apply(setup)));
    button.enabled(setup != own && setup.size == own.size)
}

fn rules(ui: Ui, setup: Setup) -> Html {
    let button = |label, on, next| ui.button(label, choose(next)).pressed(on);
    let (boxes, jigsaw) = (Boxes::usual(setup.size), setup.has(Kind::Jigsaw));
    let is_oblong = boxes.is_some_and(|boxes| boxes.rows() != boxes.columns());
    let boxed = |label, tall| {
        let next = Setup { tall, ..setup.with(Kind::Jigsaw, false) };
        button(label, next == setup, next).enabled(boxes.is_some()).html()
    };
    let shapes = vec![
        boxed(if is_oblong { "Wide boxes" } else { "Boxes" }, false),
        when(is_oblong, boxed("Tall boxes", true)),
        button("Jigsaw", jigsaw, Setup { tall: false, ..setup.with(Kind::Jigsaw, true) }).html(),
    ];

    let rule = |&(kind, label, _): &(Kind, &'static str, _)| {
        let button = button(label, setup.has(kind), setup.with(kind, !setup.has(kind)));
        button.enabled(kind != Kind::Windoku || boxes.is_some()).html()
    };
    let mut rules: Vec<_> = RULES.iter().map(rule).collect();
    let restricted =
        button("Odd, even", setup.restricted, Setup { restricted: !setup.restricted, ..setup });
    rules.push(restricted.html());

    let symbols = |&(symbols, name): &(Symbols, &str)| {
        (name.into(), symbols == setup.symbols, choose(Setup { symbols, ..setup }))
    };
    let symbols = ui.field("Symbols", SYMBOLS.iter().map(symbols).collect());
    let has_choice = setup.size > Size::NINE
        || ui.model.dialog == Some(Dialog::Rules) && ui.model.setup().symbols != Symbols::Plain;
    list(vec![
        when(has_choice, symbols),
        ui.segments("Shape", shapes),
        group("row thirds rules", rules),
    ])
}
