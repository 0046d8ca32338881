//! Recognises links and codes, ours and those of other programs.

use percent_encoding::percent_decode_str;

use crate::format::clean::clean;
use crate::format::glyph::{Glyph, to_grid};
use crate::format::{Cause, KIND_PARAMETER, LINK_PARAMETERS, line, packed};
use crate::grid::{Cell, Digit, Grid};
use crate::puzzle::Puzzle;

type Found = Result<Grid, Cause>;

/// The words of a line that could be links or codes.
pub(in crate::format) fn words(line: &str) -> impl Iterator<Item = &str> {
    let parts = |c: char| c.is_whitespace() || "<>\"'`()[]".contains(c);
    // Slack writes a link as `<address|label>`.
    let address = |word| match str::split_once(word, '|') {
        Some((address, label)) if label.starts_with(char::is_alphabetic) => address,
        _ => word,
    };
    line.split(parts)
        .map(address)
        .filter(|word| word.len() < line::HUGE)
        .filter(|word| is_address(word) || code(word).is_some() || own(word, true).is_some())
}

fn is_address(word: &str) -> bool {
    let named = |query: &str| {
        query.split_once('=').is_some_and(|(name, _)| LINK_PARAMETERS.contains(&name))
    };
    word.contains("://")
        || [".com/", ".org/", ".app/", ".coach/", ".io/"].iter().any(|host| word.contains(host))
        || word.split_once('?').is_some_and(|(_, query)| query.split('&').any(named))
        || word.starts_with("bd=")
}

/// What a link or code holds. `None` if it has nothing to do with a puzzle.
pub(in crate::format) fn read(word: &str) -> Option<Result<Puzzle, Cause>> {
    let word = word.trim_end_matches([',', ';', '!', '?']);
    own(word, true).or_else(|| {
        let found = if is_address(word) { address(word, true) } else { code(word)?(word) };
        Some(found?.map(Puzzle::from))
    })
}

/// What Ninefold's link to a puzzle that is not classic holds, or its code alone.
fn own(word: &str, follow: bool) -> Option<Result<Puzzle, Cause>> {
    let unpunctuated = |c: char| !c.is_ascii_alphanumeric();
    if !word.contains('=') {
        let code = Some(word.trim_end_matches(unpunctuated)).filter(|code| code.starts_with('s'));
        return code.and_then(Puzzle::from_code).map(Ok);
    }
    let (site, query) = word.split_once('?').unwrap_or(("", word));
    let mut values = parameters(query.split('#').next()?).take(64);
    values.find_map(|(name, value)| {
        let value = decoded(value);
        if name.trim_start_matches("amp;") != KIND_PARAMETER {
            // Mail and search sites wrap a link in one of their own.
            return (follow && value.contains("://")).then(|| own(&value, false)).flatten();
        }
        let code = value.trim_end_matches(unpunctuated);
        // Other sites use the name too, but their values do not begin with an `s` and a size.
        let is_ours = matches!(code.as_bytes(), [b's'] | [b's', b'4'..=b'9' | b'A'..=b'G', ..])
            || site.is_empty() && word.starts_with('?');
        Puzzle::from_code(code).map(Ok).or(is_ours.then_some(Err(Cause::Damaged)))
    })
}

/// Whether the first word of the next line is more of a link that a mail program wrapped.
pub(in crate::format) fn continues(link: &str, next: &str) -> bool {
    let is_prose =
        next.len() < 12 && !next.chars().skip(1).any(|c| c.is_numeric() || c.is_uppercase());
    let givens = |text: &str| text.contains("~R") || text.contains("%7ER");
    let more_givens = || next.bytes().all(|b| b.is_ascii_digit() || b"~RC_%E".contains(&b));
    let is_whole = |link: &str| matches!(read(link), Some(Ok(_)));
    !next.is_empty()
        && !is_address(next)
        && own(next, true).is_none()
        && line::read(next).is_none_or(|found| found.iter().any(Result::is_err))
        && match read(link) {
            Some(Err(
                Cause::Cells(..81) | Cause::CutDots(_) | Cause::Size(..9) | Cause::Damaged,
            )) => !is_prose || is_whole(&format!("{link}{next}")),
            // Cut between two givens, this kind of link still reads, but wrongly.
            Some(Ok(_)) => givens(link) && (givens(next) || more_givens()),
            _ => false,
        }
}

/// The names and values in a query, still percent-encoded.
pub(crate) fn parameters(query: &str) -> impl Iterator<Item = (&str, &str)> {
    query.split('&').filter_map(|pair| pair.split_once('='))
}

/// The query of each link in the text that holds this puzzle, and of any link wrapped in it.
pub(crate) fn queries_of(text: &str, puzzle: &Puzzle) -> Vec<String> {
    let query_of = |link: &str| {
        let bare = link.starts_with("k=").then_some(link);
        let query = link.split_once('?').map(|(_, query)| query).or(bare)?.split('#').next()?;
        // A sentence's punctuation may follow it.
        Some(query.trim_end_matches(|c: char| !c.is_ascii_alphanumeric()).to_owned())
    };
    let text = clean(&text.replace("&amp;", "&"));
    let holds_it = |link: &&str| matches!(read(link), Some(Ok(found)) if found == *puzzle);
    let mut queries = Vec::new();
    for query in words(&text).filter(holds_it).filter_map(query_of) {
        let values = parameters(&query).map(|(_, value)| decoded(value));
        queries.extend(values.filter_map(|value| query_of(&value)));
        queries.push(query);
    }
    queries
}

fn decoded(text: &str) -> String {
    clean(&percent_decode_str(text).decode_utf8_lossy())
}

fn address(link: &str, follow: bool) -> Option<Found> {
    let (link, fragment) = link.split_once('#').unwrap_or((link, ""));
    let (path, query) = link.split_once('?').unwrap_or(if link.starts_with("bd=") {
        ("", link)
    } else {
        (link, "")
    });
    let site = path.to_ascii_lowercase();
    let in_fragment = fragment.split('?').flat_map(parameters);
    let parameters: Vec<(&str, &str)> = parameters(query).chain(in_fragment).take(64).collect();
    let values = || parameters.iter().map(|&(_, value)| decoded(value));
    // Mail and search sites wrap a link in one of their own.
    if let Some(inner) = values().find(|value| value.contains("://")).filter(|_| follow)
        && let Some(found) = address(&inner, false)
    {
        return Some(found);
    }
    let named = LINK_PARAMETERS.iter().filter_map(|&wanted| {
        let &(name, value) = parameters.iter().find(|(name, _)| *name == wanted)?;
        Some(parameter(name, &decoded(value)))
    });
    let named: Vec<Found> = named.collect();
    // Elsewhere a shorter run of digits is the number of a page, not a puzzle cut short.
    let shortest = if site.contains("sudoku.coach/") { 10 } else { 40 };
    let whole = |text: String| match code(&text) {
        Some(read) => read(&text),
        None => (text.len() >= shortest && line::is_cells(&text)).then(|| cells(&text)),
    };
    let found = (named.iter().find(|found| !is_slight(found)).cloned())
        .or_else(|| named.first().filter(|_| parameters.iter().any(|p| p.0 == "p")).cloned())
        .or_else(|| match site.find("sudokupad.app/") {
            Some(at) if named.is_empty() => Some(sudoku_pad(&decoded(&path[at + 14..]))),
            _ => None,
        })
        .or_else(|| path.rsplit('/').chain([fragment]).map(decoded).chain(values()).find_map(whole))
        .or_else(|| named.first().cloned());
    let page = site.rsplit('/').next().unwrap_or_default();
    let rules = ["killer", "jigsaw", "sudokux", "windoku", "colour", "kenken", "kendoku", "str8ts"];
    match rules.iter().find(|rule| site.contains("sudokuwiki") && page.contains(*rule)) {
        Some(rule) if found.is_some() => Some(Err(Cause::variant(rule))),
        _ => found.or_else(|| {
            let keyed = parameters.iter().any(|(name, _)| ["id", "set_id"].contains(name));
            let about_puzzles = site.contains("sudoku") || site.contains("puzzle");
            (about_puzzles && (keyed || site.contains("/s/"))).then_some(Err(Cause::OnlyId))
        }),
    }
}

/// Whether a fault is so far from a puzzle that the link may be about something else.
pub(in crate::format) fn is_slight<T>(found: &Result<T, Cause>) -> bool {
    matches!(found, Err(Cause::Cells(..line::LONG) | Cause::NoPuzzle | Cause::OnlyId))
}

fn parameter(name: &str, value: &str) -> Found {
    if let Some(found) = code(value).and_then(|read| read(value)) {
        return found;
    }
    let plain = value.chars().all(|c| !Glyph::of(c).is_foreign() && c != 'x' && c != 'X');
    let code = value.trim_end_matches('.');
    match name {
        "load" => packed::f_puzzles(value),
        "puzzleid" => sudoku_pad(value),
        "bd" if value.get(1..3) == Some("9B") => packed::sudoku_wiki(value),
        "q" if value.starts_with('.') && value.contains('~') => interactive_solver(value),
        "s" if code.len() < 81 && !plain && !code.contains(['.', '_', '-']) => {
            packed::zero_runs(code).and_then(|marks| to_grid(&marks))
        }
        _ => cells(value),
    }
}

/// A value that should be 81 cells, perhaps in groups.
fn cells(value: &str) -> Found {
    let value = value.trim();
    let groups: Vec<&str> = value.split([' ', '+', ',', '/', '|', '\n', '\r']).collect();
    let even = groups.iter().all(|group| group.len() == groups[0].len());
    let marks = line::glyphs(&if even { groups.concat() } else { value.to_owned() });
    match to_grid(&marks) {
        Err(_) if !value.is_empty() && !line::is_cells(value) => Err(Cause::NoPuzzle),
        found => found,
    }
}

/// The reader for a word that is a code on its own.
fn code(word: &str) -> Option<fn(&str) -> Option<Found>> {
    if word.starts_with("SCv7_") {
        Some(|word| Some(packed::sudoku_coach(word)))
    } else if word.starts_with("S9B") && word.len() > 40 {
        Some(|word| Some(packed::sudoku_wiki(word)))
    } else if word.starts_with("fpuzzlesN4") {
        Some(|word| Some(sudoku_pad(word)))
    } else if word.starts_with("N4Ig") && word.len() > 40 {
        Some(|word| Some(packed::f_puzzles(word)))
    } else if word.starts_with('.') && word.contains("~R") {
        Some(|word| Some(interactive_solver(word)))
    } else {
        packed::solo(word).is_some().then_some(packed::solo)
    }
}

fn sudoku_pad(id: &str) -> Found {
    let id = id.trim_start_matches("sudoku/");
    if let Some(payload) = id.strip_prefix("fpuzzles").or_else(|| id.strip_prefix("fpuz")) {
        packed::f_puzzles(payload)
    } else if let Some(payload) = id.strip_prefix("scf").or_else(|| id.strip_prefix("classic")) {
        let payload = payload.trim_end_matches(['.', '/']);
        // Rules and a title both follow the cells, and nothing published tells them apart.
        let cells = |end| packed::zero_runs(payload.get(..end)?).ok().map(|marks| marks.len());
        if (1..payload.len().min(82)).any(|end| cells(end) == Some(81)) {
            return Err(Cause::variant("the link has more than the 81 cells"));
        }
        let grid = to_grid(&packed::zero_runs(payload)?)?;
        // `classic` also stood for an older code, which reads as nonsense in this one.
        if id.starts_with("classic") && !grid.clashes().is_empty() {
            return Err(Cause::SudokuPad);
        }
        Ok(grid)
    } else if (id.starts_with("scl") || id.starts_with("ctc")) && id.len() > 40 {
        Err(Cause::SudokuPad)
    } else if id.len() >= 40 && line::is_cells(id) {
        cells(id)
    } else {
        Err(if id.is_empty() { Cause::NoPuzzle } else { Cause::OnlyId })
    }
}

/// The constraints of the Interactive Sudoku Solver: `.Shape~9x9.~R1C1_4~R1C3_2`.
fn interactive_solver(text: &str) -> Found {
    let mut grid = Grid::EMPTY;
    let constraints = || text.split('.').map(|constraint| constraint.split('~'));
    for mut arguments in constraints() {
        match (arguments.next().unwrap_or_default(), arguments.next()) {
            ("" | "Given", _) | ("Shape", Some("9x9")) => {}
            ("Shape", Some(shape)) => {
                let square = shape.split_once('x').filter(|(rows, columns)| rows == columns);
                let side = square.and_then(|(side, _)| side.parse().ok());
                return Err(side.map_or_else(|| Cause::variant(shape), Cause::Size));
            }
            (name, _) => return Err(Cause::variant(name)),
        }
    }
    let mut marks = Vec::new();
    for given in constraints().flat_map(|arguments| arguments.skip(1)).filter(|&a| a != "9x9") {
        match *given.to_ascii_uppercase().as_bytes() {
            [
                b'R',
                row @ b'1'..=b'9',
                b'C',
                column @ b'1'..=b'9',
                b'_',
                digit @ b'1'..=b'9',
                ref more @ ..,
            ] => {
                let cell = Cell::at(usize::from((row - b'1') * 9 + column - b'1'));
                match more {
                    [] => grid.set(cell, Digit::new(digit - b'0')),
                    // Several digits are pencil marks.
                    [b'_', .., b'1'..=b'9'] => marks.push(&given["R1C1_".len()..]),
                    _ => return Err(Cause::Damaged),
                }
            }
            _ => return Err(Cause::Damaged),
        }
    }
    // This is how it writes odd and even cells.
    if !marks.is_empty() && marks.iter().all(|digits| ["1_3_5_7_9", "2_4_6_8"].contains(digits)) {
        return Err(Cause::variant("odd-even"));
    }
    Ok(grid)
}
