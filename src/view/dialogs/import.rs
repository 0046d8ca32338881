//! The dialogs that bring puzzles in.

use ninefold_worker::Fault;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::browser;
use crate::model::import::{Command, List, PAGE_SIZE, Problem};
use crate::model::jobs::WORKER_LOST;
use crate::model::{Action, print};
use crate::view::icons::Icon;
use crate::view::widgets::{Ui, group, list, problem, text};
use crate::view::{miniature, words};

pub fn open(ui: Ui) -> Html {
    let import = &ui.model.import;
    let oninput = ui.send.reform(|event: InputEvent| {
        Action::Import(Command::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value()))
    });
    let field = html! {
        <textarea
            rows="9"
            aria-label="Puzzle text"
            placeholder="Paste a grid, pencil marks or a link"
            spellcheck="false"
            autocapitalize="off"
            data-refused={import.refused.then_some("")}
            value={import.text.clone()}
            {oninput}
        />
    };
    let file = file_picker(ui, "Open file");
    let read = ui.button("Read puzzle", Action::Import(Command::Submit)).primary().html();
    let clear = ui.button("Clear", Action::Import(Command::Type(String::new())));
    let told = import.problem.as_ref().map(|found| problem(told(found, &import.text)));
    list(vec![
        told.unwrap_or_default(),
        field,
        group("row", [clear.enabled(!import.text.is_empty()).html(), file, read]),
    ])
}

pub fn file_picker(ui: Ui, label: &'static str) -> Html {
    let send = ui.send.clone();
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            browser::open_file(file, send.clone());
        }
        // Or choosing the same file again, once mended, would raise no event.
        input.set_value("");
    });
    html! { <label class="button">{ label }<input class="unseen" type="file" {onchange} /></label> }
}

fn told(problem: &Problem, text: &str) -> String {
    // The number of a line says nothing about a text that has only one.
    let one_line = !text.is_empty() && !text.trim().contains('\n');
    let fault = |fault: &Fault| fault_words(fault, !one_line);
    match problem {
        Problem::TooLarge => "That is more than 10 MB, the most that this page opens. \
                              The ninefold command reads files of any length."
            .into(),
        Problem::Unopened => "The browser could not open that file.".into(),
        Problem::ListLost => "The browser did not keep the list. Paste or open it again.".into(),
        Problem::WorkerLost => WORKER_LOST.into(),
        Problem::Text(found) => fault(found),
        Problem::Address(found) => format!("This link cannot be opened. {}", fault(found)),
        // It has a sheet of its own.
        Problem::Question(_) => String::new(),
    }
}

fn fault_words(Fault { line, cause }: &Fault, with_line: bool) -> String {
    match line.filter(|_| with_line) {
        Some(line) => format!("Line {line}: {cause}"),
        None => words::capital(cause),
    }
}

pub fn choose(ui: Ui) -> Html {
    let Some(entries @ List { count, first, collection: Some(collection), .. }) =
        &ui.model.import.list
    else {
        return text("p", "muted", "Reading…");
    };
    let (first, count) = (*first, *count);
    let on_show = first..count.min(first + PAGE_SIZE);
    let entry = |index: usize| {
        let name = format!("Puzzle {}", words::number(index as u64 + 1));
        Some(match collection.entry(index)? {
            Ok(found) => {
                let found = entries.settle(found);
                let (puzzle, progress) = (&found.link.puzzle, &found.progress);
                let level = ui.model.level_in_words(&found).unwrap_or_default().to_owned();
                let picture = miniature::view(puzzle, &progress.board(puzzle.givens()));
                let content = [picture, name.into(), text("span", "level", level)];
                let button = ui.button("", Action::Import(Command::Choose(index)));
                button.class("entry").content(content).html()
            }
            Err(why) => group("entry", [text("p", "problem", fault_words(why, true)), name.into()]),
        })
    };
    let turn =
        |name, icon, entry| ui.square(name, icon, Action::Import(Command::Turn(entry))).repeats();
    let shown = [first + 1, on_show.end, count].map(|number| words::number(number as u64));
    let jump = ui.on_number(|number| {
        Action::Import(Command::Turn(
            usize::try_from(number).unwrap_or(usize::MAX).saturating_sub(1),
        ))
    });
    let pager = [
        turn("Previous page", Icon::Left, first.saturating_sub(PAGE_SIZE))
            .enabled(first > 0)
            .html(),
        text("p", "centred", format!("{}–{} of {}", shown[0], shown[1], shown[2])),
        turn("Next page", Icon::Right, first + PAGE_SIZE).enabled(first + PAGE_SIZE < count).html(),
    ];
    let label =
        if entries.fits_a_booklet() { "Print them all" } else { "Print up to 200 from here" };
    let print = ui.button(label, Action::Print(print::Command::OfList)).icon(Icon::Print);
    html! {
        <>
            { group("choices", on_show.filter_map(entry).collect::<Vec<_>>()) }
            { group("row", pager) }
            if count > 2 * PAGE_SIZE {
                <label class="field">{ "Go to puzzle" }<input type="number" min="1" oninput={jump} /></label>
            }
            { print.class("link").html() }
        </>
    }
}
