//! Named values in one string, written as in a query: `form=2&turn=7`.

use std::str::FromStr;

use ninefold_engine::rating::Level;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Fields(Vec<(String, String)>);

impl Fields {
    pub fn read(text: &str) -> Self {
        Self(form_urlencoded::parse(text.as_bytes()).into_owned().collect())
    }

    pub fn write(&self) -> String {
        form_urlencoded::Serializer::new(String::new()).extend_pairs(&self.0).finish()
    }

    /// The value, which is empty if there is no such field.
    pub fn get(&self, name: &str) -> &str {
        self.0.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    pub fn level(&self, name: &str) -> Option<Level> {
        Level::all().find(|level| level.slug() == self.get(name))
    }

    pub fn parse<T: FromStr>(&self, name: &str) -> Option<T> {
        self.get(name).parse().ok()
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == "1"
    }

    /// An empty value takes the field out.
    pub fn set(&mut self, name: &str, value: String) {
        match self.0.iter().position(|(own, _)| own == name) {
            Some(at) if value.is_empty() => drop(self.0.remove(at)),
            Some(at) => self.0[at].1 = value,
            None if value.is_empty() => {}
            None => self.0.push((name.into(), value)),
        }
    }

    pub fn switch(&mut self, name: &str, on: bool) {
        self.set(name, u8::from(on).to_string());
    }
}
