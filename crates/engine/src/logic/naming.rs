//! How a technique's name is written for programs, and recognised in what people type.

/// `Naked pair` becomes `naked-pair`.
pub fn slug(name: &str) -> String {
    name.chars().map(|c| if c == ' ' { '-' } else { c.to_ascii_lowercase() }).collect()
}

/// Whether the text is this name or its slug, whatever its case, spaces and hyphens.
pub fn is_name(name: &str, text: &str) -> bool {
    letters(name).eq(letters(text))
}

fn letters(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
}
