//! Notices a rule that an object holds or names, and that reading its known keys would drop.

use serde_json::Value;

use super::fault::Fault;
use super::object::{Field, Object, is_set, one_or_many, plain};
use crate::format::Cause;
use crate::puzzle::{Puzzle, Rule};

/// Rules that Ninefold lacks. A name that has one of these in it is that rule.
const LACKING: &str = "thermo arrow kropki sandwich samurai renban whisper palindrom littlekiller \
    quadruple consecutive skyscraper inequalit greaterthan disjoint betweenline regionsum \
    extraregion extraunit extragroup entropic modular lockout zipper nabner xsum fortress \
    antiqueen argyle asterisk girandola kenken calcudoku futoshiki blackdot whitedot parityline \
    magicsquare toroidal gattai miracle";
/// More of them, whose names are also parts of harmless ones.
const LACKING_WHOLE: &str = "xv clone clones quads ratio ratios difference differences dots lines \
    constraint constraints";
/// Rules that Ninefold has, under keys that are not the form's.
const MISPLACED: &str = "diagonal diagonals windoku hyper windows antiknight antiking knight king \
    killer cage killercage killercages sums jigsaw irregular region regionmap oddeven odds evens \
    oddcells evencells parity";
/// Keys whose value may say which kind of puzzle it is.
const LABELS: [&str; 5] = ["variant", "variants", "type", "kind", "rule"];
/// What `rules` may list besides the rules, since every puzzle has them.
const USUAL: &str = "classic standard normal sudoku row rows column columns box boxes";

fn is_among(list: &str, name: &str) -> bool {
    list.split(' ').any(|known| known == name)
}

fn is_lacking(name: &str) -> bool {
    LACKING.split(' ').any(|part| name.contains(part)) && !name.contains("narrow")
        || is_among(LACKING_WHOLE, name)
}

/// Whether a plain key is for a rule, and not one of the form's.
pub(super) fn is_rule_key(name: &str) -> bool {
    is_lacking(name) || is_among(MISPLACED, name)
}

/// Whether a plain key, or the text that follows it, names a rule that Ninefold lacks.
pub(super) fn is_lacking_in(name: &str, rest: &str) -> bool {
    let label = || plain(rest.split([',', '{', ':']).next().unwrap_or_default());
    is_lacking(name) || (LABELS.contains(&name) || name == "rules") && is_lacking(&label())
}

/// Why an object is refused, by its names or its keys.
pub(super) fn in_object(object: &Object) -> Option<Cause> {
    in_names(object).or_else(|| in_keys(object))
}

/// The rule that has this name.
pub(super) fn rule(name: &Value) -> Option<Rule> {
    let name = plain(name.as_str()?);
    Rule::ALL.iter().copied().find(|rule| plain(rule.name()) == name)
}

/// Why an object is refused for a key that holds a rule.
fn in_keys(object: &Object) -> Option<Cause> {
    // A number is a count or a score, and a text may be where the puzzle comes from.
    let holds_rule = |field: &&Field| match field.value {
        Value::Number(_) => false,
        Value::String(_) => is_rule_key(&field.name) && field.name != "region",
        Value::Array(items) if items.iter().all(is_usual) => false,
        _ => is_rule_key(&field.name),
    };
    let Field { key, name, value } = object.fields().iter().find(holds_rule)?;
    let own = one_or_many(value).iter().all(|item| rule(item).is_some());
    Some(match is_lacking(name) && !own {
        true => Cause::rule(name_within(value).filter(|_| name.starts_with("con")).unwrap_or(key)),
        false => Fault::Misplaced((&Value::from(*key)).into()).into(),
    })
}

/// The first lacking rule in a list of constraints.
fn name_within(value: &Value) -> Option<&str> {
    match value {
        Value::String(name) => Some(&**name).filter(|name| is_lacking(&plain(name))),
        Value::Array(items) => items.iter().find_map(name_within),
        Value::Object(fields) => fields.iter().find_map(|(key, value)| {
            if is_lacking(&plain(key)) && is_set(value) { Some(&**key) } else { name_within(value) }
        }),
        _ => None,
    }
}

fn is_usual(name: &Value) -> bool {
    name.as_str().is_some_and(|name| is_among(USUAL, &plain(name)))
}

/// Why an object is refused for naming a rule that Ninefold lacks, whatever else it holds.
fn in_names(object: &Object) -> Option<Cause> {
    // Other programs explain the usual rules under this key, in sentences.
    let is_prose = |rules: &Value| rules.as_str().is_some_and(|text| text.split(' ').count() > 3);
    let listed = object.get("rules").filter(|rules| !is_prose(rules)).map_or(&[][..], one_or_many);
    let is_known = |name: &&Value| {
        is_usual(name)
            || name.as_str().is_some_and(|name| KINDS.iter().any(|it| it.0 == plain(name)))
    };
    if let Some(unknown) = listed.iter().find(|name| !is_known(name)) {
        let name = name_within(unknown).or(unknown.as_str());
        return Some(Cause::rule(name.unwrap_or(&unknown.to_string())));
    }
    let words = names(object).flat_map(|name| name.split([' ', ',', '.']).chain([name]));
    // In a sentence, these are common words.
    let mut words = words.filter(|word| {
        !["lines", "dots", "difference", "constraint", "constraints"].contains(word)
    });
    words.find(|word| is_lacking(&plain(word))).map(Cause::rule)
}

type Has = fn(&Puzzle) -> bool;

/// The kinds that an object may claim to be, and how to tell that it is.
const KINDS: [(&str, Has); 7] = [
    ("killer", |puzzle| !puzzle.cages().is_empty()),
    ("jigsaw", |puzzle| puzzle.layout().boxes().is_none()),
    ("oddeven", |puzzle| !puzzle.layout().restricted.is_empty()),
    ("diagonal", |puzzle| puzzle.has(Rule::Diagonal)),
    ("windoku", |puzzle| puzzle.has(Rule::Windoku)),
    ("antiknight", |puzzle| puzzle.has(Rule::AntiKnight)),
    ("antiking", |puzzle| puzzle.has(Rule::AntiKing)),
];

/// Other names for some of them.
const ALIASES: [(&str, &str); 3] = [
    ("x sudokux xsudoku", "diagonal"),
    ("hyper hypersudoku", "windoku"),
    ("irregular irregularsudoku", "jigsaw"),
];

/// How a sentence speaks of some of them.
const PHRASES: [(&str, &str); 3] =
    [("knight", "antiknight"), ("kingsmove", "antiking"), ("cage", "killer")];

/// Why the puzzle that was read is not of the kind that its object names.
pub(super) fn unmet(object: &Object, puzzle: &Puzzle) -> Option<Cause> {
    let is_unmet = |name: &&str| {
        let name = plain(name);
        let name = ALIASES.iter().find(|it| is_among(it.0, &name)).map_or(&*name, |it| it.1);
        let is_named = |kind: &str| {
            name.contains(kind) || PHRASES.iter().any(|it| it.1 == kind && name.contains(it.0))
        };
        KINDS.iter().any(|(kind, has)| is_named(kind) && !has(puzzle))
    };
    names(object).find(is_unmet).map(|name| Fault::Lacks((&Value::from(name)).into()).into())
}

/// The texts that say which kind it is.
fn names<'a>(object: &'a Object) -> impl Iterator<Item = &'a str> {
    let values = LABELS.into_iter().chain(["rules"]).filter_map(|key| object.get(key));
    values.flat_map(one_or_many).filter_map(Value::as_str)
}
