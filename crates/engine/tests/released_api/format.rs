//! The released items of `format`.

use std::error::Error;
use std::fmt::Debug;

use ninefold_engine::format::{
    Cause, Entry, Format, LINK_PARAMETERS, MAX_BYTES, MAX_ERRORS, MAX_LINE, MAX_NESTING,
    MAX_UNPACKED, ReadError, Reader, decode, picture, read, write,
};
use ninefold_engine::grid::{Cell, Clash, Grid};

fn _free_items() {
    let _: fn(&[u8]) -> String = decode;
    let _: fn(&Grid, &Grid) -> String = picture;
    let _: fn(&Grid, Format) -> String = write;
    const _: usize = MAX_BYTES;
    const _: usize = MAX_LINE;
    const _: usize = MAX_NESTING;
    const _: usize = MAX_UNPACKED;
    const _: usize = MAX_ERRORS;
    const _: &[&str] = LINK_PARAMETERS;
    let _: fn(Entry) -> Result<Grid, ReadError> = |entry| entry;
    let _: fn(&[u8]) -> Result<Vec<Entry>, ReadError> = read;
}

fn _cause() {
    implements!(Cause: Clone, Eq, Error);
    serde!(Cause);
    let _: fn(String) -> Cause = Cause::NotText;
    let _: fn(usize) -> Cause = Cause::Cells;
    let _: fn(usize) -> Cause = Cause::CutDots;
    let _: fn(Clash) -> Cause = Cause::Joined;
    let _: fn(usize) -> Cause = Cause::NoBlanks;
    let _: fn(usize) -> Cause = Cause::Rows;
    let _ = |row: usize, cells: usize| Cause::RowLength { row, cells };
    let _: fn(usize) -> Cause = Cause::Size;
    let _ = |cell: Cell, found: char| Cause::Symbol { cell, found };
    let _: fn(Cell) -> Cause = Cause::Number;
    let _: fn(usize) -> Cause = Cause::Margins;
    let _: fn(String) -> Cause = Cause::Variant;
    let _ = [
        Cause::Empty,
        Cause::NoPuzzle,
        Cause::FullStop,
        Cause::Triples,
        Cause::OnlyId,
        Cause::Seed,
        Cause::SudokuPad,
        Cause::Damaged,
        Cause::Unpacked,
        Cause::TooLarge,
        Cause::LongLine,
        Cause::Nesting,
        Cause::TooManyErrors,
    ];
}

fn _read_error() {
    implements!(ReadError: Clone, Eq, Error, From<Cause>);
    serde!(ReadError);
    let _: fn(ReadError) -> Option<usize> = |it| it.line;
    let _: fn(ReadError) -> Cause = |it| it.cause;
}

fn _reader() {
    implements!(Reader: Debug, Default);
    let _: fn() -> Reader = Reader::new;
    let _: fn(&mut Reader, &[u8], &mut Vec<Entry>) = Reader::push;
    let _: fn(Reader, &mut Vec<Entry>) = Reader::finish;
}

fn _format() {
    implements!(Format: Copy, Debug, Eq);
    serde!(Format);
    let _ = [Format::Line, Format::Grid, Format::Sdk, Format::Csv, Format::Json, Format::Svg];
    const_fn!(Format::extension, fn(Format) -> &'static str);
}
