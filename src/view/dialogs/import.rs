//! The dialogs that bring puzzles in.

use ninefold_engine::grid::Grid;
use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use crate::browser;
use crate::model::Action;
use crate::model::import::{Command, PAGE_SIZE};
use crate::view::icons::Icon;
use crate::view::widgets::{Ui, group, list, problem, text};
use crate::view::{miniature, words};

pub fn open(ui: Ui) -> Html {
    let import = &ui.model.import;
    let oninput = ui.send.reform(|event: InputEvent| {
        Action::Import(Command::Type(event.target_unchecked_into::<HtmlTextAreaElement>().value()))
    });
    let send = ui.send.clone();
    let onchange = Callback::from(move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(file) = input.files().and_then(|files| files.get(0)) {
            browser::open_file(&file, send.clone());
        }
        // Or choosing the same file again, once mended, would raise no event.
        input.set_value("");
    });
    let field = html! {
        <textarea
            rows="9"
            aria-label="Puzzle text"
            placeholder="Paste a grid, a line of 81 cells or a link"
            spellcheck="false"
            autocapitalize="off"
            value={import.text.clone()}
            {oninput}
        />
    };
    let file = html! { <label class="button">{ "Open file" }<input class="unseen" type="file" {onchange} /></label> };
    let read = ui.button("Read puzzle", Action::Import(Command::Submit)).primary().html();
    list(vec![
        import.problem.as_deref().map(words::capital).map_or_else(Html::default, problem),
        field,
        group("row even", [file, read]),
    ])
}

pub fn choose(ui: Ui) -> Html {
    let Some(list) = &ui.model.import.list else { return Html::default() };
    let (first, count) = (list.first, list.collection.count);
    let entry = |(number, entry): (usize, &Result<Grid, String>)| {
        let name = format!("Puzzle {}", words::number(number as u64));
        match entry {
            Ok(givens) => {
                let content = [miniature::view(givens, givens), name.into()];
                ui.button("", Action::Load(*givens, ui.model.tab))
                    .class("entry")
                    .content(content)
                    .html()
            }
            Err(why) => group("entry", [text("p", "problem", why.clone()), name.into()]),
        }
    };
    let turn = |name, icon, entry| ui.square(name, icon, Action::Import(Command::Turn(entry)));
    let shown =
        [first + 1, first + list.entries.len(), count].map(|number| words::number(number as u64));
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
    html! {
        <>
            { group("choices", (first + 1..).zip(&list.entries).map(entry).collect::<Vec<_>>()) }
            { group("row", pager) }
            if count > 2 * PAGE_SIZE {
                <label class="field">{ "Go to puzzle" }<input type="number" min="1" oninput={jump} /></label>
            }
        </>
    }
}
