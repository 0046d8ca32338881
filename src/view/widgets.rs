//! The controls and boxes that every tab and dialog is built from.

use wasm_bindgen::JsCast;
use web_sys::{HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;
use yew::virtual_dom::VTag;

use super::icons::Icon;
use crate::model::{Action, Model};

/// The model to draw, and the way back to it.
#[derive(Clone, Copy)]
pub struct Ui<'a> {
    pub model: &'a Model,
    pub send: &'a Callback<Action>,
}

impl<'a> Ui<'a> {
    pub fn on(self, action: Action) -> Callback<MouseEvent> {
        let send = self.send.clone();
        Callback::from(move |_| send.emit(action.clone()))
    }

    pub fn button(self, label: &'static str, action: Action) -> Button<'a> {
        Button {
            ui: self,
            action,
            label,
            name: None,
            icon: None,
            content: Html::default(),
            class: "",
            enabled: true,
            pressed: None,
            current: false,
        }
    }

    /// A button that shows only its icon.
    pub fn square(self, name: &'static str, icon: Icon, action: Action) -> Button<'a> {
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

#[must_use]
pub struct Button<'a> {
    ui: Ui<'a>,
    action: Action,
    label: &'static str,
    name: Option<AttrValue>,
    icon: Option<Icon>,
    content: Html,
    class: &'static str,
    enabled: bool,
    pressed: Option<bool>,
    current: bool,
}

impl Button<'_> {
    /// The accessible name and the tooltip, where what shows does not say enough.
    pub fn name(mut self, name: AttrValue) -> Self {
        self.name = Some(name);
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub fn content(mut self, content: impl Into<Vec<Html>>) -> Self {
        self.content = list(content.into());
        self
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.class = class;
        self
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.pressed = Some(pressed);
        self
    }

    pub fn current(mut self, current: bool) -> Self {
        self.current = current;
        self
    }

    pub fn html(self) -> Html {
        html! {
            <button
                class={self.class}
                aria-label={self.name.clone()}
                title={self.name}
                aria-disabled={(!self.enabled).then_some("true")}
                aria-pressed={self.pressed.map(|pressed| if pressed { "true" } else { "false" })}
                aria-current={self.current.then_some("step")}
                onclick={self.enabled.then(|| self.ui.on(self.action))}
            >
                { self.icon.map_or_else(Html::default, Icon::html) }
                if !self.label.is_empty() { { text("span", "", self.label) } }
                { self.content }
            </button>
        }
    }
}

pub fn list(children: Vec<Html>) -> Html {
    children.into_iter().collect()
}

/// An element with a class and nothing else. One function for all of them keeps the wasm small.
pub fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    let mut element = VTag::new(tag);
    if !class.is_empty() {
        element.add_attribute("class", class);
    }
    element.add_children(children);
    element.into()
}

pub fn group(class: &'static str, children: impl Into<Vec<Html>>) -> Html {
    element("div", class, children.into())
}

pub fn text(tag: &'static str, class: &'static str, text: impl Into<AttrValue>) -> Html {
    element(tag, class, vec![text.into().into()])
}

/// A part that scrolls by itself, which the keyboard must be able to reach.
pub fn scrolling(class: &'static str, name: &'static str, children: impl Into<Vec<Html>>) -> Html {
    html! {
        <section class={[class, " scrolls"].concat()} tabindex="0" aria-label={name}>
            { list(children.into()) }
        </section>
    }
}

/// Words for a screen reader alone, read out when they change.
pub fn announcement(words: String) -> Html {
    html! { <p class="unseen" aria-live="polite">{ words }</p> }
}

pub fn problem(words: String) -> Html {
    html! { <p class="problem" role="alert">{ words }</p> }
}

pub fn folded(summary: &'static str, content: Html) -> Html {
    element("details", "", vec![text("summary", "", summary), content])
}

pub fn when(condition: bool, content: Html) -> Html {
    if condition { content } else { Html::default() }
}
