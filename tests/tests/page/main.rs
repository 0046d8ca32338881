//! The built site, in a real browser. docs/testing.md says how to run the tests, and which of them
//! run in Firefox and WebKit too.

mod accessibility;
mod back;
mod deep;
mod diagnosis;
mod door;
mod double_tap;
mod drawn_kinds;
mod embed;
mod entering;
mod explain;
mod failures;
mod flows;
mod games;
mod generate;
mod kinds;
mod late_code;
mod layout;
mod links;
mod loading;
mod offline;
mod play;
mod positions;
mod print;
mod reading;
mod release;
mod saving;
mod scanning;
mod scenes;
mod sharing;
mod teaching;
mod tools;
mod watch;
