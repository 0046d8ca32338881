//! A button, and the ways in which it can look and be named.

use ninefold_engine::puzzle::{Digit, Symbols};
use yew::prelude::*;

use super::icons::Icon;
use super::widgets::{list, text};

/// Boxed, since each call below would otherwise copy all the fields, in code at every use.
#[must_use]
pub struct Button(Box<Parts>);

#[derive(Default)]
struct Parts {
    label: &'static str,
    /// Nothing while it is disabled.
    onclick: Option<Callback<MouseEvent>>,
    name: Option<AttrValue>,
    icon: Option<Icon>,
    content: Html,
    class: &'static str,
    pressed: Option<bool>,
    expanded: Option<bool>,
    current: bool,
    skipped: bool,
    repeats: bool,
    note: Option<&'static str>,
}

impl Button {
    pub fn new(label: &'static str, onclick: Callback<MouseEvent>) -> Self {
        Self(Parts { label, onclick: Some(onclick), ..Parts::default() }.into())
    }

    /// The accessible name and the tooltip, where what shows does not say enough.
    pub fn name(mut self, name: AttrValue) -> Self {
        self.0.name = Some(name);
        self
    }

    pub fn icon(mut self, icon: Icon) -> Self {
        self.0.icon = Some(icon);
        self
    }

    pub fn content(mut self, content: impl Into<Vec<Html>>) -> Self {
        self.0.content = list(content.into());
        self
    }

    pub fn class(mut self, class: &'static str) -> Self {
        self.0.class = class;
        self
    }

    pub fn primary(self) -> Self {
        self.class("primary")
    }

    pub fn enabled(mut self, enabled: bool) -> Self {
        self.0.onclick.take_if(|_| !enabled);
        self
    }

    /// Tab passes over it. Otherwise a disabled button is still a stop, so that the keyboard keeps
    /// its place when a press disables it.
    pub fn skipped(mut self, skipped: bool) -> Self {
        self.0.skipped = skipped;
        self
    }

    pub fn pressed(mut self, pressed: bool) -> Self {
        self.0.pressed = Some(pressed);
        self
    }

    pub fn expanded(mut self, expanded: bool) -> Self {
        self.0.expanded = Some(expanded);
        self
    }

    pub fn current(mut self, current: bool) -> Self {
        self.0.current = current;
        self
    }

    /// For a step that people take many times in a row, where a quick second tap is meant.
    pub fn repeats(mut self) -> Self {
        self.0.repeats = true;
        self
    }

    /// A long press on it makes a note of this digit.
    pub fn notes(mut self, digit: Digit) -> Self {
        self.0.note = Some(Symbols::Plain.of(digit));
        self
    }

    pub fn html(self) -> Html {
        let Parts {
            label,
            onclick,
            name,
            icon,
            content,
            class,
            pressed,
            expanded,
            current,
            skipped,
            repeats,
            note,
        } = *self.0;
        let repeats = repeats.then(|| name.clone().unwrap_or(label.into()));
        let label = if label.is_empty() { Html::default() } else { text("span", "", label) };
        let flag = |on| if on { "true" } else { "false" };
        html! {
            <button
                {class}
                aria-label={name.clone()}
                title={name}
                aria-disabled={onclick.is_none().then_some("true")}
                aria-pressed={pressed.map(flag)}
                aria-expanded={expanded.map(flag)}
                aria-current={current.then_some("step")}
                tabindex={skipped.then_some("-1")}
                data-repeats={repeats}
                data-note={note}
                {onclick}
            >
                { list(vec![icon.map_or_else(Html::default, Icon::html), label, content]) }
            </button>
        }
    }
}
