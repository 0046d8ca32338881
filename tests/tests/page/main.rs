//! The built site, in a real browser. `flows` runs in any browser and the rest in Chromium.
//! docs/testing.md says how to run them.

mod accessibility;
mod diagnosis;
mod entering;
mod explain;
mod failures;
mod flows;
mod generate;
mod layout;
mod links;
mod loading;
mod offline;
mod play;
mod print;
mod reading;
mod release;
mod saving;
mod scenes;
mod watch;
