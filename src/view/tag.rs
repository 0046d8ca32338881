//! Elements with no listeners, built by plain calls. Each use of `html!` expands to its own code,
//! and one builder for all of them keeps the first load small.

use yew::prelude::*;
use yew::virtual_dom::VTag;

#[must_use]
pub struct Tag(Box<VTag>);

pub fn tag(name: &'static str) -> Tag {
    Tag(VTag::new(name).into())
}

impl Tag {
    /// An empty value leaves the attribute out.
    pub fn with(self, name: &'static str, value: &'static str) -> Self {
        self.set(name, value.into())
    }

    /// [`Self::with`], for a value that is worked out.
    pub fn with_text(self, name: &'static str, value: String) -> Self {
        self.set(name, value.into())
    }

    fn set(mut self, name: &'static str, value: AttrValue) -> Self {
        if !value.is_empty() {
            self.0.add_attribute(name, value);
        }
        self
    }

    pub fn child(mut self, child: Html) -> Self {
        self.0.add_child(child);
        self
    }

    pub fn children(mut self, children: Vec<Html>) -> Self {
        self.0.add_children(children);
        self
    }

    pub fn html(self) -> Html {
        (*self.0).into()
    }
}
