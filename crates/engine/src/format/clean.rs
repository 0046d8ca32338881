//! Takes out what programs add to a text: typography, formatting and mail quotes.

/// The line in plain characters, without the `>` marks of a quoted mail.
pub(super) fn clean(line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    for character in line.chars() {
        match character {
            '…' | '⋯' => plain.push_str("..."),
            '‥' => plain.push_str(".."),
            _ => plain.extend(fold(character)),
        }
    }
    plain.drain(..plain.len() - unquoted(&plain).len());
    unformatted(plain)
}

/// The line without the `>` marks of a quoted mail.
pub(super) fn unquoted(mut line: &str) -> &str {
    while let Some(quoted) = line.trim_start_matches(' ').strip_prefix('>') {
        line = quoted.strip_prefix(' ').unwrap_or(quoted);
    }
    line
}

/// The line without what a terminal, a forum, Markdown, LaTeX or MATLAB needs and a reader does not.
fn unformatted(mut line: String) -> String {
    if line.contains("\x1B[") {
        line = without_spans(&line, "\x1B[", |rest| {
            let code = rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';');
            Some(("", code.strip_prefix(['m', 'K'])?))
        });
    }
    if line.contains("**") {
        // Bold words only: round cells, even lettered ones, the stars may be blanks.
        line = without_spans(&line, "**", |rest| {
            let (words, after) = rest.split_at(rest.find('*')?);
            let is_words = words.chars().take_while(|c| c.is_alphabetic()).count() > 1
                && words.contains(|c: char| c.is_alphabetic() && c > 'P');
            Some((words, after.strip_prefix("**").filter(|_| is_words)?))
        });
    }
    // A tag with a line to itself stays, as a title.
    if line.contains('[') && line.contains(['.', '0', '+', '|']) {
        line = without_spans(&line, "[", |rest| {
            let (tag, after) = rest.split_at(rest.bytes().take(40).position(|byte| byte == b']')?);
            let name = tag.trim_start_matches('/').split('=').next()?;
            let is_known = ["code", "quote", "color", "spoiler"]
                .iter()
                .any(|it| it.eq_ignore_ascii_case(name));
            is_known.then_some(("", &after[1..]))
        });
    }
    if line.contains('\\') {
        for (escape, sign) in
            [("\\cdot", "."), ("\\*", "*"), ("\\_", "_"), ("\\.", "."), ("\\-", "-")]
        {
            line = line.replace(escape, sign);
        }
    }
    let row = line.trim_end();
    if let Some(row) = row.strip_suffix("...").filter(|row| row.trim_end().ends_with(';')) {
        line.truncate(row.len());
    }
    line
}

/// Replaces each span that begins with `opening`. Given the text after that, `span` returns what
/// to keep and what follows the span, or nothing if there is no span there.
fn without_spans(line: &str, opening: &str, span: fn(&str) -> Option<(&str, &str)>) -> String {
    let (mut plain, mut rest) = (String::new(), line);
    while let Some((before, opened)) = rest.split_once(opening) {
        let (kept, after) = span(opened).unwrap_or((opening, opened));
        plain.extend([before, kept]);
        rest = after;
    }
    plain + rest
}

/// The zero of each run of ten digits: Arabic, Persian, Devanagari, Bengali, Thai, mathematical.
const ZEROS: [u32; 10] =
    [0x660, 0x6F0, 0x966, 0x9E6, 0xE50, 0x1D7CE, 0x1D7D8, 0x1D7E2, 0x1D7EC, 0x1D7F6];

/// The ASCII character that this one stands for, or nothing if it is invisible.
fn fold(character: char) -> Option<char> {
    let code = u32::from(character);
    Some(match character {
        // The end-of-file mark of DOS.
        '\u{1A}' => return None,
        _ if character.is_ascii() => character,
        '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{20E3}' | '\u{FE0E}' | '\u{FE0F}' | '\u{FEFF}' => return None,
        '！'..='～' => char::from_u32(code - 0xFEE0)?,
        '①'..='⑨' => char::from_digit(code - 0x245F, 10)?,
        '·' | '•' | '∙' | '⋅' | '․' | '‧' | '・' | '･' | '。' | '◦' => '.',
        '□' | '▢' | '☐' | '◻' | '◽' | '▫' | '⬜' | '⬛' | '■' | '○' | '◯' | '〇' => {
            '.'
        }
        '‐'..='―' | '−' | 'ー' | '﹣' => '-',
        '×' | '✕' => 'x',
        '∗' => '*',
        '‘' | '’' | '‚' => '\'',
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => '"',
        '、' => ',',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' | '∣' => {
            '|'
        }
        '\u{2500}'..='\u{257F}' => '=',
        _ if character.is_whitespace() => ' ',
        _ => {
            let digit =
                ZEROS.iter().find_map(|&zero| char::from_digit(code.wrapping_sub(zero), 10));
            digit.unwrap_or(character)
        }
    })
}
