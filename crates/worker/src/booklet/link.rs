//! A booklet as the fragment of an address. docs/print.md describes the form.
//!
//! It is a fragment because a list of puzzles is longer than the query that a server accepts.

use ninefold_engine::generate::any::{Kind, Kinds};
use ninefold_engine::puzzle::{Size, Symbols};
use ninefold_engine::rating::Level;

use super::{Booklet, Contents, LONGEST_TITLE, MOST_PUZZLES, MOST_ROWS, PER_PAGE, Paper, Row};

const EXTRAS: [&str; 4] = ["name", "rules", "codes", "solutions"];
const SYMBOLS: [&str; 4] = ["", "numbers", "hex", "letters"];
/// The letter for the longest run of blanks. The next, `s`, begins the code of any other kind.
const LONGEST_RUN: char = 'r';

impl Booklet {
    /// How its fragment begins.
    pub const MARK: &str = "#booklet=";

    /// The fragment, with its `#`.
    pub fn fragment(&self) -> String {
        let fields = self.fields();
        [&fields, "&check=", &check(&fields)].concat()
    }

    /// The inverse of [`Self::fragment`], unless that was cut short or changed.
    pub fn from_fragment(fragment: &str) -> Option<Self> {
        let fields: Vec<(String, String)> =
            form_urlencoded::parse(fragment.strip_prefix('#')?.as_bytes()).into_owned().collect();
        let get = |name: &str| fields.iter().find(|it| it.0 == name).map_or("", |it| &it.1);
        let items = get("booklet").split('_');
        let contents = match get("seed") {
            "" => Contents::Listed(items.map(unpack).collect()),
            seed => {
                Contents::Ordered(items.map(read_row).collect::<Option<_>>()?, seed.parse().ok()?)
            }
        };
        let booklet = Self {
            contents,
            title: get("title").chars().take(LONGEST_TITLE).collect(),
            per_page: PER_PAGE.into_iter().find(|count| count.to_string() == get("page"))?,
            paper: [Paper::A4, Paper::Letter].into_iter().find(|it| it.slug() == get("paper")),
            extras: EXTRAS.map(|extra| get("with").split('.').any(|word| word == extra)),
        };
        let is_too_long = booklet.count() > MOST_PUZZLES
            || matches!(&booklet.contents, Contents::Ordered(rows, _) if rows.len() > MOST_ROWS);
        // The check is made on the fields as we would write them, so a link still passes after
        // another program has escaped it in its own way.
        (!is_too_long && get("check") == check(&booklet.fields())).then_some(booklet)
    }

    fn fields(&self) -> String {
        let (items, seed): (Vec<_>, _) = match &self.contents {
            Contents::Ordered(rows, seed) => {
                (rows.iter().map(write_row).collect(), seed.to_string())
            }
            Contents::Listed(codes) => (codes.iter().map(|it| pack(it)).collect(), String::new()),
        };
        let extras: Vec<_> =
            EXTRAS.into_iter().zip(self.extras).filter(|it| it.1).map(|it| it.0).collect();
        let fields = [
            ("seed", seed),
            ("page", self.per_page.to_string()),
            ("paper", self.paper.map_or("", Paper::slug).into()),
            ("with", extras.join(".")),
            ("title", form_urlencoded::byte_serialize(self.title.as_bytes()).collect()),
        ];
        let mut text = [Self::MARK, &items.join("_")].concat();
        for (name, value) in fields.iter().filter(|(_, value)| !value.is_empty()) {
            text.extend(["&", name, "=", value]);
        }
        text
    }
}

fn check(text: &str) -> String {
    text.bytes().fold(0, |sum, byte| (sum * 131 + u32::from(byte)) % 99_991).to_string()
}

/// `4.easy.6.tall.killer`: the count, the level, the size, and whatever else is so.
fn write_row(row: &Row) -> String {
    let (count, side) = (row.count.to_string(), row.size.side().to_string());
    let mut words: Vec<&str> = vec![&count, row.level.slug(), &side];
    words.push(if row.tall { "tall" } else { "" });
    row.kinds.iter().for_each(|kind| words.push(kind.name()));
    words.extend(SYMBOLS.get(row.symbols as usize));
    words.retain(|word| !word.is_empty());
    words.join(".")
}

fn read_row(text: &str) -> Option<Row> {
    let words: Vec<_> = text.split('.').collect();
    let [count, level, side, more @ ..] = &words[..] else { return None };
    let symbols = Symbols::ALL.iter().zip(SYMBOLS).find(|(_, name)| more.contains(name));
    Some(Row {
        size: Size::new(side.parse().ok()?)?,
        tall: more.contains(&"tall"),
        kinds: Kind::ALL.iter().copied().filter(|it| more.contains(&it.name())).collect::<Kinds>(),
        symbols: symbols.map_or(Symbols::Plain, |(&symbols, _)| symbols),
        // Only the exact slug, as for every other word here. `Level::from_str` is for typed text.
        level: Level::all().find(|it| it.slug() == *level)?,
        count: count.parse().ok()?,
    })
}

/// Halves a classic puzzle's code: `a` stands for one blank, `b` for two, and so on.
fn pack(code: &str) -> String {
    if code.starts_with('s') {
        return code.into();
    }
    let mut packed = String::new();
    for symbol in code.chars() {
        match (symbol, packed.chars().next_back()) {
            ('0', Some(run @ 'a'..LONGEST_RUN)) => {
                packed.pop();
                packed.push(char::from(run as u8 + 1));
            }
            ('0', _) => packed.push('a'),
            _ => packed.push(symbol),
        }
    }
    packed
}

fn unpack(packed: &str) -> String {
    if packed.starts_with('s') {
        return packed.into();
    }
    let mut code = String::new();
    for symbol in packed.chars() {
        match symbol {
            'a'..=LONGEST_RUN => (b'a'..=symbol as u8).for_each(|_| code.push('0')),
            _ => code.push(symbol),
        }
    }
    code
}

#[cfg(test)]
mod tests {
    use super::*;

    const LINK: &str = "#booklet=4.easy.9_2.hard.12.tall.diagonal.killer.hex&seed=7&page=6\
                        &paper=letter&with=name.codes&title=5b+%26+%3Ci%3E%C3%A9&check=68617";

    #[test]
    fn a_link_keeps_its_form() {
        let booklet = Booklet::from_fragment(LINK).unwrap();
        assert_eq!((booklet.title.as_str(), booklet.count()), ("5b & <i>é", 6));
        assert_eq!(booklet.fragment(), LINK);
        assert_eq!(Booklet::from_fragment(&LINK.replace('+', "%20")), Some(booklet));
    }

    #[test]
    fn a_link_that_is_cut_short_or_loses_a_character_is_refused() {
        for at in 0..LINK.len() {
            for damaged in [LINK[..at].into(), [&LINK[..at], &LINK[at + 1..]].concat()] {
                assert_eq!(Booklet::from_fragment(&damaged), None, "{damaged}");
            }
        }
    }

    #[test]
    fn a_list_comes_back_whole_unless_it_is_too_long() {
        let codes = [format!("{:0<80}9", "102"), "0".repeat(81), "s420a0Zz".into()];
        let list = |count| {
            Booklet::new(Contents::Listed(codes.iter().cycle().take(count).cloned().collect()))
        };
        assert_eq!(Booklet::from_fragment(&list(200).fragment()), Some(list(200)));
        assert_eq!(Booklet::from_fragment(&list(201).fragment()), None);
    }
}
