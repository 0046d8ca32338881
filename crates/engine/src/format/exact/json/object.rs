//! An object's keys and values, allowing for the ways in which people and programs spell them.

use serde_json::{Map, Value};

use crate::format::clean::clean;

/// The keys that hold something. Null, false and what is empty count as absent.
pub(super) struct Object<'a>(Vec<Field<'a>>);

pub(super) struct Field<'a> {
    /// As it was written.
    pub(super) key: &'a str,
    /// The key, made [`plain`].
    pub(super) name: String,
    pub(super) value: &'a Value,
}

impl<'a> Object<'a> {
    pub(super) fn new(fields: &'a Map<String, Value>) -> Self {
        let held = fields.iter().filter(|(_, value)| is_set(value));
        Self(held.map(|(key, value)| Field { key, name: plain(key), value }).collect())
    }

    pub(super) fn fields(&self) -> &[Field<'a>] {
        &self.0
    }

    pub(super) fn get(&self, name: &str) -> Option<&'a Value> {
        self.0.iter().find(|field| field.name == name).map(|field| field.value)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }
}

/// Whether a value says anything.
pub(in crate::format) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => fields.values().any(is_set),
        Value::String(text) => !text.is_empty(),
        _ => true,
    }
}

/// A name's letters and digits in lower case, so that `Anti-Knight` is `antiknight`.
pub(super) fn plain(name: &str) -> String {
    clean(name)
        .chars()
        .filter(char::is_ascii_alphanumeric)
        .map(|c| c.to_ascii_lowercase())
        .collect()
}

/// A number that is whole and not negative. Some programs write 9 as `9.0` or `"9"`.
pub(super) fn whole(value: &Value) -> Option<usize> {
    let number = value.as_f64().or_else(|| value.as_str()?.parse().ok())?;
    (number.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(&number))
        .then_some(number as usize)
}

/// A list's items, or else the value alone.
pub(super) fn one_or_many(value: &Value) -> &[Value] {
    value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice)
}
