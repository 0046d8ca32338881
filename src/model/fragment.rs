//! The part of an address after its `#`, which holds a booklet or a pattern while its dialog is open.

use ninefold_worker::booklet::Booklet;

use super::trail::Arrival;
use super::{Dialog, Model, pattern};

impl Model {
    pub(super) fn fragment(&self) -> &str {
        match self.dialog {
            Some(Dialog::Print) => &self.print.fragment,
            Some(Dialog::Pattern) => &self.pattern.fragment,
            _ => "",
        }
    }

    /// Keeps what a fragment holds. Says which dialog shows it, if a link to it has been followed.
    pub(super) fn take_fragment(&mut self, fragment: &str, arrival: Arrival) -> Option<Dialog> {
        let (kept, dialog) = if fragment.starts_with(Booklet::MARK) {
            (&mut self.print.fragment, Dialog::Print)
        } else if fragment.starts_with(pattern::MARK) {
            (&mut self.pattern.fragment, Dialog::Pattern)
        } else {
            return None;
        };
        // Another entry of this visit may hold an earlier state of the same work.
        if arrival != Arrival::Within || kept.is_empty() {
            *kept = fragment.into();
        }
        (arrival == Arrival::Fresh).then_some(dialog)
    }

    /// Opens the booklet, if a text is a link to one. An installed app has no address bar for that.
    pub(super) fn open_pasted_booklet(&mut self, text: &str) -> bool {
        let (_, fragment) = split(text);
        let is_link = fragment.starts_with(Booklet::MARK);
        if is_link {
            // The browser would escape any other character, and a full stop ends only the sentence.
            let is_safe = |it: &char| it.is_ascii_alphanumeric() || "#&=._+%*-".contains(*it);
            let link: String = fragment.chars().take_while(is_safe).collect();
            self.print.fragment = link.trim_end_matches('.').into();
            self.set_dialog(Some(Dialog::Print));
        }
        is_link
    }
}

/// What comes before the fragment, and the fragment with its `#`.
pub fn split(address: &str) -> (&str, &str) {
    let at = address.bytes().position(|byte| byte == b'#');
    at.and_then(|at| address.split_at_checked(at)).unwrap_or((address, ""))
}
