//! A booklet of the puzzles in an opened list.

use ninefold_worker::booklet::{Booklet, Contents, MOST_PUZZLES};

use crate::model::import::List;
use crate::model::{Dialog, Model};

impl List {
    /// Whether a booklet can take it all. If not, one begins at the page on show.
    pub fn fits_a_booklet(&self) -> bool {
        self.count <= MOST_PUZZLES
    }
}

impl Model {
    pub(super) fn print_list(&mut self, booklet: Booklet) {
        let Some(list @ List { collection: Some(collection), .. }) = &self.import.list else {
            return;
        };
        let first = if list.fits_a_booklet() { 0 } else { list.first };
        let entries = first..list.count.min(first + MOST_PUZZLES);
        let mut codes = Vec::new();
        for index in entries.clone() {
            let Some(Ok(found)) = collection.entry(index) else { continue };
            let found = list.settle(found);
            // Printed without the rule that its title names, it might be another puzzle.
            if found.title.is_some() {
                let number = index + 1;
                return self.notify(format!("Open puzzle {number} first, to settle its rules."));
            }
            codes.push(found.link.puzzle.code());
        }
        let has_gaps = codes.len() < entries.len();
        if !codes.is_empty() {
            self.print.fragment =
                Booklet { contents: Contents::Listed(codes), ..booklet }.fragment();
            self.set_dialog(Some(Dialog::Print));
        }
        if has_gaps {
            self.notify("What cannot be read is left out.".into());
        }
    }
}
