//! The controls and boxes that every tab and dialog is built from.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

use super::button::Button;
use super::icons::Icon;
use super::tag::tag;
use super::words;
use crate::late;
use crate::model::settings::Settings;
use crate::model::{Action, Dialog, Model};

/// The model to draw, and the way back to it.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub model: &'a Model,
    pub send: &'a Callback<Action>,
}

impl Ui<'_> {
    pub fn on(self, action: Action) -> Callback<MouseEvent> {
        let send = self.send.clone();
        Callback::from(move |_| send.emit(action.clone()))
    }

    pub fn button(self, label: &'static str, action: Action) -> Button {
        Button::new(label, self.on(action))
    }

    pub fn opener(self, label: &'static str, dialog: Dialog) -> Button {
        self.button(label, Action::Dialog(Some(dialog)))
    }

    /// The action that turns one of the settings' switches, and whether that is on now.
    pub fn flip(self, switch: fn(&mut Settings) -> &mut bool) -> (bool, Action) {
        let mut settings = self.model.settings;
        let on = *switch(&mut settings);
        *switch(&mut settings) = !on;
        (on, Action::Settings(settings))
    }

    /// A button that shows only its icon.
    pub fn square(self, name: &'static str, icon: Icon, action: Action) -> Button {
        self.button("", action).name(name.into()).icon(icon).class("square")
    }

    /// A full-width button with a line of detail.
    pub fn item(self, picture: Html, title: String, detail: String, action: Action) -> Html {
        let words = element("span", "", vec![title.into(), text("small", "", detail)]);
        self.button("", action).class("item").content([picture, words]).html()
    }

    /// [`Self::item`] with an icon.
    pub fn entry(self, icon: Icon, title: &str, detail: &str, action: Action) -> Html {
        self.item(icon.html(), title.into(), detail.into(), action)
    }

    pub fn switch(self, label: &'static str, on: bool, action: Action) -> Html {
        html! {
            <label class="switch">
                { label }
                <input type="checkbox" role="switch" checked={on} onclick={self.on(action)} />
            </label>
        }
    }

    /// A choice of one, among buttons of which that one is pressed.
    pub fn segments(self, name: &'static str, buttons: Vec<Html>) -> Html {
        let group = tag("div").with("class", "segments").with("role", "group");
        group.with("aria-label", name).children(buttons).html()
    }

    /// A list to choose from: each option is its text, whether it is chosen, and its action.
    pub fn select(self, name: &'static str, options: Vec<(String, bool, Action)>) -> Html {
        let (mut items, mut actions) = (Vec::new(), Vec::new());
        for (label, selected, action) in options {
            // A browser ignores `selected` on an option that was once picked, so it is made anew.
            let key = 2 * items.len() + usize::from(selected);
            items.push(html! { <option {key} {selected}>{ label }</option> });
            actions.push(action);
        }
        let send = self.send.clone();
        let onchange = Callback::from(move |event: Event| {
            let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
            if let Some(action) = actions.get(chosen as usize) {
                send.emit(action.clone());
            }
        });
        html! { <select aria-label={name} {onchange}>{ list(items) }</select> }
    }

    /// [`Self::select`] with its name beside it.
    pub fn field(self, name: &'static str, options: Vec<(String, bool, Action)>) -> Html {
        element("label", "field", vec![name.into(), self.select(name, options)])
    }

    /// Sends the number in an input, whenever it holds one.
    pub fn on_number(self, action: fn(u64) -> Action) -> Callback<InputEvent> {
        let send = self.send.clone();
        Callback::from(move |event: InputEvent| {
            let input = event.target().map(JsCast::unchecked_into::<HtmlInputElement>);
            if let Some(number) =
                input.map(|input| input.value_as_number()).filter(|n| n.is_finite())
            {
                send.emit(action(number as u64));
            }
        })
    }
}

pub fn list(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

/// An element with a class and nothing else.
pub fn element(name: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    tag(name).with("class", class).children(children).html()
}

/// An item of a list, which keeps its element, and so the focus, while others come and go.
pub fn keyed(key: usize, children: Vec<Html>) -> Html {
    html! { <li {key}>{ list(children) }</li> }
}

pub fn group(class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    element("div", class, children.into())
}

pub fn text(name: &'static str, class: &'static str, text: impl Into<AttrValue>) -> Html {
    element(name, class, vec![text.into().into()])
}

/// A part that scrolls by itself, which the keyboard must be able to reach.
pub fn scrolling(class: &'static str, name: &'static str, children: impl Into<Vec<Html>>) -> Html {
    let section = tag("section").with_text("class", [class, " scrolls"].concat());
    section.with("tabindex", "0").with("aria-label", name).children(children.into()).html()
}

/// Words for a screen reader alone, read out when they change.
pub fn announcement(words: String) -> Html {
    tag("p").with("class", "unseen").with("aria-live", "polite").child(words.into()).html()
}

pub fn problem(words: String) -> Html {
    tag("p").with("class", "problem").with("role", "alert").child(words.into()).html()
}

pub fn folded(summary: &'static str, content: Html) -> Html {
    element("details", "", vec![text("summary", "", summary), content])
}

/// A part that is drawn by [late code](late), and is left out until that is here.
pub fn when_loaded(draw: impl FnOnce() -> Html) -> Html {
    late::run(draw).unwrap_or_default()
}

/// What stands in place of late code that must show something.
pub fn loading() -> Html {
    text("p", "muted", ["Loading… ", words::IF_THIS_STAYS].concat())
}

pub fn when(condition: bool, content: Html) -> Html {
    if condition { content } else { Html::default() }
}
