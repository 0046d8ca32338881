//! HTML's tables as rows with tabs. A table within a cell is a box of the grid, a cell's notes, or
//! a table of its own on a page that is laid out with tables.

use crate::format::find::{Find, Piece, Prose};
use crate::format::{MAX_NESTING, loose};

/// No box has more rows or columns than this.
const BOX_SIDE: usize = 5;

/// The tables that are open, the outermost first.
#[derive(Debug, Default)]
pub(super) struct Tables {
    open: Vec<Table>,
    /// The name of an element in a cell whose text is no given, and how many of that name are open.
    aside: Option<(String, usize)>,
}

#[derive(Debug, Default)]
struct Table {
    rows: Vec<Row>,
    is_in_cell: bool,
}

#[derive(Debug)]
struct Row {
    line: usize,
    cells: Vec<Cell>,
}

#[derive(Debug, Default)]
struct Cell {
    text: String,
    /// The rows of a small table in it.
    inner: Vec<Vec<String>>,
}

impl Tables {
    pub(super) fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    fn cell(&mut self) -> Option<&mut Cell> {
        self.open.last_mut().filter(|table| table.is_in_cell)?.rows.last_mut()?.cells.last_mut()
    }

    /// Whether the text is a table's. Words between cells are not.
    pub(super) fn write(&mut self, text: &str) -> bool {
        let is_hidden = self.aside.is_some() && !loose::may_hold_cells(text);
        match self.cell() {
            Some(_) if is_hidden => {}
            Some(cell) => cell.text += text,
            None => return self.is_open() && text.trim().is_empty(),
        }
        true
    }

    pub(super) fn start(
        &mut self,
        name: &str,
        is_aside: bool,
        line: usize,
        emit: &mut dyn FnMut(Piece),
    ) {
        let is_in_cell = self.cell().is_some();
        match (name, self.open.last_mut()) {
            ("table", _) => {
                if self.open.len() == MAX_NESTING {
                    self.end("table", emit);
                }
                self.open.push(Table::default());
            }
            ("tr", Some(table)) => {
                table.rows.push(Row { line, cells: Vec::new() });
                table.is_in_cell = false;
            }
            ("td" | "th", Some(table)) => {
                if table.rows.is_empty() {
                    table.rows.push(Row { line, cells: Vec::new() });
                }
                table.rows.last_mut().into_iter().for_each(|row| row.cells.push(Cell::default()));
                table.is_in_cell = true;
            }
            // These have no end tag.
            ("input" | "img" | "br", _) => return,
            _ => {
                match &mut self.aside {
                    Some((aside, depth)) => *depth += usize::from(aside == name),
                    None => self.aside = (is_aside && is_in_cell).then(|| (name.to_owned(), 1)),
                }
                return;
            }
        }
        self.aside = None;
    }

    pub(super) fn end(&mut self, name: &str, emit: &mut dyn FnMut(Piece)) {
        if let Some((_, depth)) = self.aside.as_mut().filter(|(aside, _)| aside == name) {
            *depth -= 1;
        }
        self.aside.take_if(|(_, depth)| *depth == 0);
        match (name, self.open.last_mut()) {
            ("td" | "th" | "tr", Some(table)) => table.is_in_cell = false,
            ("table", Some(_)) => self.close(emit),
            _ => {}
        }
    }

    fn close(&mut self, emit: &mut dyn FnMut(Piece)) {
        let Some(Table { rows, .. }) = self.open.pop() else { return };
        let is_short = |cell: &Cell| cell.inner.is_empty() && cell.text.trim().len() < 10;
        let fits = |row: &Row| row.cells.len() <= BOX_SIDE && row.cells.iter().all(is_short);
        let is_small = rows.len() <= BOX_SIDE && rows.iter().all(fits);
        if let Some(cell) = self.cell().filter(|cell| is_small && cell.inner.is_empty()) {
            cell.inner =
                rows.iter().map(|row| row.cells.iter().map(Cell::field).collect()).collect();
            return;
        }
        // What the tables around it hold so far comes before it.
        for outer in &mut self.open {
            let rest = outer.rows.last().map(|row| Row { cells: vec![Cell::default()], ..*row });
            write(std::mem::replace(&mut outer.rows, rest.into_iter().collect()), emit);
        }
        write(rows, emit);
    }
}

impl Cell {
    fn field(&self) -> String {
        self.text.split_whitespace().collect::<Vec<_>>().join(" ")
    }
}

fn write(rows: Vec<Row>, emit: &mut dyn FnMut(Piece)) {
    let Some(&Row { line, .. }) = rows.first() else { return };
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    if cells.all(|cell| cell.inner.is_empty() && cell.text.trim().is_empty()) {
        // Its digits are not in its text, and it must not pass for an empty puzzle.
        return emit(Piece::Find(Find::Prose(Prose::Remark, line)));
    }
    emit(Piece::Text(line, ""));
    for row in &rows {
        lines(&row.cells).iter().for_each(|text| emit(Piece::Text(row.line, text)));
    }
    emit(Piece::Text(line, ""));
}

fn lines(cells: &[Cell]) -> Vec<String> {
    let height = cells.first().map_or(0, |cell| cell.inner.len());
    let is_box = |cell: &Cell| cell.inner.len() == height && cell.text.trim().is_empty();
    let is_text =
        |cell: &Cell| cell.text.trim().contains('\n') && loose::may_hold_cells(&cell.text);
    // In a row as wide as a grid, the small tables are notes.
    let is_narrow = cells.len() <= BOX_SIDE;
    if is_narrow && height > 0 && cells.iter().all(is_box) {
        let across = |row: usize| cells.iter().map(move |cell| cell.inner[row].join("\t"));
        (0..height).map(|row| across(row).collect::<Vec<_>>().join("\t")).collect()
    } else if cells.iter().any(|cell| is_text(cell) || is_narrow && !cell.inner.is_empty()) {
        let own = |cell: &Cell| {
            let text = cell.text.lines().map(str::to_owned);
            text.chain(cell.inner.iter().map(|row| row.join("\t"))).collect::<Vec<_>>()
        };
        cells.iter().flat_map(own).collect()
    } else {
        vec![cells.iter().map(Cell::field).collect::<Vec<_>>().join("\t")]
    }
}
