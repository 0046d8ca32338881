//! The index of techniques, where each is described, shown, practised and switched.

use ninefold_engine::teach::{Family, Technique, Techniques};
use yew::prelude::*;

use crate::model::Action;
use crate::model::jobs::WORKER_LOST;
use crate::model::teaching::Command;
use crate::view::widgets::{Ui, element, group, list, text, when};

const FAMILIES: [(Family, &str); 7] = [
    (Family::Single, "Singles"),
    (Family::Basic, "Basics"),
    (Family::Pattern, "Patterns"),
    (Family::Chain, "Chains and colours"),
    (Family::Set, "Sets"),
    (Family::Branching, "Branching"),
    (Family::Trial, "The last resort"),
];

/// These come last, as a classic puzzle never needs them.
const FOR_OTHER_KINDS: [Technique; 12] = [
    Technique::CageRemainder,
    Technique::CageCombinations,
    Technique::NeededDigit,
    Technique::CageArrangements,
    Technique::RuleOf45,
    Technique::Crossfire,
    Technique::Leftovers,
    Technique::LockedInCage,
    Technique::CageClash,
    Technique::InniesAndOuties,
    Technique::MixedXWing,
    Technique::MixedSwordfish,
];

pub fn view(ui: Ui) -> Html {
    let about = "Steps and hints do without those that you switch off. The rating stays the same.";
    let mut parts = vec![
        text("p", "muted small", about),
        switch(ui, "Use those that rest on uniqueness", Techniques::uniqueness()),
    ];
    let mut section = |name, has: &dyn Fn(Technique) -> bool| {
        let own = Technique::all().enumerate().filter(|&(_, technique)| has(technique));
        let entries =
            own.map(|(at, technique)| entry(ui, technique, ui.model.descriptions.get(at)));
        parts.extend([text("h3", "", name), element("div", "catalogue", entries.collect())]);
    };
    for (family, name) in FAMILIES {
        section(name, &|it| it.family() == family && !FOR_OTHER_KINDS.contains(&it));
    }
    section("For killers, jigsaws and other kinds", &|it| FOR_OTHER_KINDS.contains(&it));
    list(parts)
}

fn entry(ui: Ui, technique: Technique, description: Option<&String>) -> Html {
    let state = if ui.model.settings.off.contains(technique) { "off" } else { "" };
    let name = element(
        "summary",
        "fold",
        vec![text("span", "", technique.name()), text("span", "rating", state)],
    );
    let lack = if ui.model.is_stalled() { WORKER_LOST } else { "Loading…" };
    let body = [
        text("p", "", description.map_or(lack.into(), String::clone)),
        when(technique.can_be_off(), switch(ui, "Use it", Techniques::from_iter([technique]))),
        exercises(ui, technique),
    ];
    element("details", "", vec![name, group("stack", body)])
}

/// On while any of them is.
fn switch(ui: Ui, label: &'static str, techniques: Techniques) -> Html {
    let on = techniques.iter().any(|technique| !ui.model.settings.off.contains(technique));
    ui.switch(label, on, Action::Teach(Command::Switch(techniques, !on)))
}

/// Trial and error is no pattern, and has none.
pub fn exercises(ui: Ui, technique: Technique) -> Html {
    let button = |label, command| ui.button(label, Action::Teach(command));
    let practise = button("Practise", Command::Practise(technique)).primary();
    let buttons = [
        button("Example", Command::Example(technique)).html(),
        practise.name("Practise this technique".into()).html(),
    ];
    when(technique != Technique::Trial, group("row even", buttons))
}
