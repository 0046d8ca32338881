//! The tools of Solve that draw a layout: the choice among them, their pads, marks and prompts.

use ninefold_engine::puzzle::{Digit, DigitSet, Unfinished};
use yew::prelude::*;

use super::board::{Accent, Scene};
use super::button::Button;
use super::icons::Icon;
use super::widgets::{Ui, group, text};
use super::words;
use crate::model::editor::{Command, Tool};
use crate::model::{Action, Model};

/// Those of a 13x13. Above that size, the pad has the room for three rows.
const MOST_IN_TWO_ROWS: usize = 15;

pub fn tools(ui: Ui) -> Html {
    let choice = |tool: Tool| {
        let label = ["Digits", "Regions", "Cages", "Cells"][tool as usize];
        let button = button(ui, label, Command::Tool(tool)).pressed(tool == ui.model.tool());
        if tool == Tool::Restrictions {
            button.name("Cells: odd, even or other".into())
        } else {
            button
        }
        .html()
    };
    ui.segments("Tool", ui.model.tools().into_iter().map(choice).collect())
}

/// How to use the tool in hand.
pub fn help(tool: Tool) -> &'static str {
    match tool {
        Tool::Digits => "",
        Tool::Regions => {
            "Drag across each region. Drag from a region to add cells to it. The last one fills itself in."
        }
        Tool::Cages => {
            "Drag across a cage, tap any cell that you missed, and type its sum. Then go straight \
             on. Tap a cage to change its sum or remove it."
        }
        Tool::Restrictions => {
            "Pick Odd, Even or some digits, then tap the cells that may hold only those. Another tap \
             frees a cell."
        }
    }
}

/// What stands in place of the digits' pad while another tool is in hand.
pub fn pad(ui: Ui) -> Html {
    let is_editing = !ui.model.edited_cells().is_empty();
    let keys = match ui.model.tool() {
        Tool::Digits => return Html::default(),
        Tool::Regions => {
            let remove = button(ui, "Remove region", Command::Remove).icon(Icon::Trash);
            let remove = group("row", [remove.enabled(is_editing).html()]);
            return group(
                "stack several as-pad folds",
                [text("p", "muted", help(Tool::Regions)), remove],
            );
        }
        Tool::Cages => sum_keys(ui, is_editing),
        Tool::Restrictions => restriction_keys(ui),
    };
    let across = keys.len().div_ceil(if keys.len() > MOST_IN_TWO_ROWS { 3 } else { 2 });
    group("pad rows folds", keys.chunks(across).map(|row| group("", row)).collect::<Vec<_>>())
}

fn button(ui: Ui, label: &'static str, command: Command) -> Button {
    ui.button(label, Action::Editor(command))
}

fn sum_keys(ui: Ui, is_editing: bool) -> Vec<Html> {
    let key = |symbol: &'static str| {
        let square = |name, icon, command| ui.square(name, icon, Action::Editor(command));
        match symbol.as_bytes() {
            b"<" => square("Erase", Icon::Erase, Command::Erase),
            // A sum may be 11 or 22.
            [figure @ b'0'..=b'9'] => button(ui, symbol, Command::Figure(figure - b'0')).repeats(),
            _ => square("Remove cage", Icon::Trash, Command::Remove),
        }
    };
    "1 2 3 4 5 < 6 7 8 9 0 x".split(' ').map(|it| key(it).enabled(is_editing).html()).collect()
}

fn restriction_keys(ui: Ui) -> Vec<Html> {
    let (puzzle, allowed) = (ui.model.puzzle(), ui.model.editor.allowed);
    let all = puzzle.size().digits();
    let sets = [("Odd", "word odd", DigitSet::ODD), ("Even", "word even", DigitSet::EVEN)];
    let set = |(label, class, digits)| {
        let digits = all & digits;
        button(ui, label, Command::Allow(digits)).class(class).pressed(allowed == digits).html()
    };
    let digit = |digit: Digit| {
        let key = button(ui, puzzle.symbol(digit), Command::Toggle(DigitSet::only(digit)));
        key.class("member").pressed(allowed.contains(digit)).html()
    };
    sets.into_iter().map(set).chain(all.iter().map(digit)).collect()
}

pub fn mark(model: &Model, scene: &mut Scene) {
    let unfinished = model.open.findings.unfinished;
    // Cells that nothing has been drawn on are plain to see.
    let is_gap = |it: &Unfinished| matches!(it, Unfinished::NoCage(_) | Unfinished::NoRegion(_));
    let matters = |it: &Unfinished| !is_gap(it) && (it.is_fault() || model.is_drawing());
    if let Some(unfinished) = unfinished.filter(matters) {
        scene.accent(unfinished.cells(), Accent::Faulty);
    }
    let selected = model.selected_cells();
    if selected.is_empty() {
        scene.accent(model.edited_cells(), Accent::Edited);
    }
    scene.accent(selected, Accent::Selected);
}

/// What to do next, while that matters more than the verdict.
pub fn prompt(model: &Model) -> Option<String> {
    let (layout, selected) = (model.puzzle().layout(), model.selected_cells().len());
    let unfinished = model.open.findings.unfinished;
    let cells = |count: usize| words::counted(count as u64, "cell");
    Some(match (model.tool(), model.edited_cage()) {
        (Tool::Digits, _) => return None,
        _ if selected > 1 => cells(selected) + " selected",
        (_, Some(cage)) if cage.sum.is_none() && cage.cells.len() <= layout.size().side() => {
            format!("Type the sum of {}", cells(cage.cells.len()))
        }
        (_, Some(cage)) if model.awaits_figure() => format!("Sum {}…", cage.sum.unwrap_or(0)),
        (Tool::Cages, _) if layout.cages.is_empty() => "Drag across the cells of a cage".into(),
        (Tool::Regions, _) if unfinished == Some(Unfinished::NoRegion(model.puzzle().cells())) => {
            "Drag across the cells of a region".into()
        }
        (Tool::Restrictions, _) if layout.restricted.is_empty() => {
            "Pick Odd, Even or digits, then tap their cells".into()
        }
        _ => return None,
    })
}
