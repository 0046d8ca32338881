//! Ninefold's page. Events become actions, the [`model`] turns actions into state and effects, the
//! [`view`] draws the state, and the [`browser`] carries out the effects.

mod browser;
mod late;
mod model;
mod view;

use yew::prelude::*;

use browser::{Browser, Signal};
use model::{Action, Event, Model};

/// A third of the size of the standard allocator, which counts in the first load.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

struct App {
    model: Model,
    browser: Browser,
    send: Callback<Action>,
}

enum Message {
    Action(Action),
    Signal(Signal),
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(Message::Action);
        let mut browser = Browser::new(send.clone(), context.link().callback(Message::Signal));
        let (model, effects) = Model::new(browser::surroundings());
        effects.into_iter().for_each(|effect| browser.perform(effect));
        Self { model, browser, send }
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        let event = match message {
            Message::Action(action) => Some(Event::Action(action)),
            Message::Signal(signal) => self.browser.receive(signal),
        };
        let Some(event) = event else { return false };
        for effect in model::update(&mut self.model, event) {
            self.browser.perform(effect);
        }
        self.browser.will_render();
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        view::page(&self.model, &self.send)
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        self.browser.rendered();
    }
}

fn main() {
    browser::when_ready(|| {
        if let Some(root) = browser::document().get_element_by_id("app") {
            yew::set_custom_panic_hook(Box::new(browser::report_panic));
            yew::Renderer::<App>::with_root(root).render();
        }
    });
}
