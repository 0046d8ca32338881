//! Icons, each one stroked path on a square of 24.

use yew::prelude::*;

use super::memo::{Drawing, memo};
use super::tag::tag;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Alert,
    Bolt,
    Bulb,
    Calendar,
    Camera,
    Centre,
    Check,
    Clipboard,
    Close,
    Corner,
    Digit,
    Download,
    End,
    Erase,
    Eye,
    Flag,
    Help,
    Info,
    Keyboard,
    Left,
    List,
    Mark,
    More,
    Paint,
    Pair,
    Pause,
    Pencil,
    Play,
    Plus,
    Print,
    Redo,
    Right,
    Shapes,
    Share,
    Sliders,
    Spark,
    Square,
    Start,
    Trash,
    Undo,
}

impl Icon {
    pub fn html(self) -> Html {
        memo(self)
    }
}

impl Drawing for Icon {
    fn draw(&self) -> Html {
        let path = match self {
            Self::Alert => "M12 3a9 9 0 1 0 .01 0M12 7.5v5.5M12 16.5v.01",
            Self::Bolt => "M13 3 5 13.5h6L10.5 21 19 10.5h-6.5z",
            Self::Bulb => "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 21h4",
            Self::Calendar => "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4",
            Self::Camera => "M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
            Self::Centre => "M4 4h16v16H4zM8.5 11v2M12 11v2M15.5 11v2",
            Self::Check => "M12 3a9 9 0 1 0 .01 0M8 12.5l3 3 5-6",
            Self::Clipboard => "M9 3h6v4H9zM9 5H5v16h14V5h-4",
            Self::Close => "M6 6l12 12M18 6 6 18",
            Self::Corner => "M4 4h16v16H4zM8 7.5V9M16 7.5V9M8 15v1.5M16 15v1.5",
            Self::Digit => "M4 4h16v16H4zM10 10l2.5-2v8",
            Self::Download => "M12 3v12M8 11l4 4 4-4M5 20h14",
            Self::End => "M6 6l9 6-9 6zM18 6v12",
            Self::Erase => "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
            Self::Eye => "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9a3 3 0 1 0 .01 0",
            Self::Flag => "M6 21V4h12l-3 4 3 4H6",
            Self::Help => "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 2.5 2.5v1.5M12 17v.01",
            Self::Info => "M12 3a9 9 0 1 0 .01 0M12 11v6M12 7.5v.01",
            Self::Keyboard => "M2 6h20v12H2zM8 14.5h8M6 10h.01M10 10h.01M14 10h.01M18 10h.01",
            Self::Left => "M15 5l-7 7 7 7",
            Self::List => "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
            Self::Mark => "M7 4a3 3 0 1 0 .01 0M14 14h6v6h-6zM9.5 9.5l4 4",
            Self::More => "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
            Self::Paint => "M4 4h16v16H4zM4 12l8-8M4 20 20 4M12 20l8-8",
            Self::Pair => "M8 9a3 3 0 1 0 .01 0M16 9a3 3 0 1 0 .01 0M4 19h16",
            Self::Pause => "M7 5h2v14H7zM15 5h2v14h-2z",
            Self::Pencil => "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
            Self::Play => "M7 4.5l12 7.5-12 7.5z",
            Self::Plus => "M12 5v14M5 12h14",
            Self::Print => "M7 8V3h10v5M7 17H3V8h18v9h-4M7 14h10v7H7z",
            Self::Redo => "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
            Self::Right => "M9 5l7 7-7 7",
            Self::Shapes => "M4 4h16v16H4zM4 14.7h5.3V9.3h5.4V4M9.3 14.7h5.4V20",
            Self::Share => "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
            Self::Sliders => "M4 8h9M17 8h3M15 5.5v5M4 16h3M11 16h9M9 13.5v5",
            Self::Spark => "M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9",
            Self::Square => "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
            Self::Start => "M18 6l-9 6 9 6zM6 6v12",
            Self::Trash => "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
            Self::Undo => "M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
        };
        let svg = tag("svg").with("class", "icon").with("viewBox", "0 0 24 24");
        svg.with("aria-hidden", "true").child(tag("path").with("d", path).html()).html()
    }
}
