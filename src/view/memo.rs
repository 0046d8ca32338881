//! Skips drawing a part of the page again while what it shows has not changed.

use std::any::Any;
use std::rc::Rc;

use yew::prelude::*;

/// A part that is drawn from its own fields alone.
pub trait Drawing: Any {
    fn draw(&self) -> Html;
}

pub fn memo<T: Drawing + PartialEq>(drawing: T) -> Html {
    let is_same: Comparison = |one, other| one.downcast_ref::<T>() == other.downcast_ref::<T>();
    let drawing: Rc<dyn Drawing> = Rc::new(drawing);
    html! { <Memo {drawing} {is_same} /> }
}

type Comparison = fn(&dyn Any, &dyn Any) -> bool;

#[derive(Properties)]
struct MemoProps {
    drawing: Rc<dyn Drawing>,
    is_same: Comparison,
}

impl PartialEq for MemoProps {
    fn eq(&self, other: &Self) -> bool {
        (self.is_same)(&*self.drawing, &*other.drawing)
    }
}

/// The one component for every drawing, since each kind of component costs kilobytes of wasm.
#[component]
fn Memo(props: &MemoProps) -> Html {
    props.drawing.draw()
}
