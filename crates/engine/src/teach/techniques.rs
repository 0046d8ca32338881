//! Sets of techniques, such as those that a person has switched off.

use std::fmt;

use super::Technique;

/// Some techniques. Prints as their slugs, joined by full stops.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Techniques(u64);

impl Techniques {
    /// Those that rest on uniqueness.
    pub fn uniqueness() -> Self {
        Technique::all().filter(|technique| technique.rests_on_uniqueness()).collect()
    }

    /// Reads what was printed. A slug that it does not know is skipped: a later release wrote it.
    pub fn from_slugs(text: &str) -> Self {
        Technique::all().filter(|it| text.split('.').any(|slug| slug == it.slug())).collect()
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether this is one of them.
    pub const fn contains(self, technique: Technique) -> bool {
        self.0 >> technique as u32 & 1 == 1
    }

    /// Adds one.
    pub fn insert(&mut self, technique: Technique) {
        self.0 |= 1 << technique as u32;
    }

    /// Takes one out.
    pub fn remove(&mut self, technique: Technique) {
        self.0 &= !(1 << technique as u32);
    }

    /// Simplest first.
    pub fn iter(self) -> impl Iterator<Item = Technique> + Clone {
        Technique::all().filter(move |&technique| self.contains(technique))
    }
}

impl FromIterator<Technique> for Techniques {
    fn from_iter<I: IntoIterator<Item = Technique>>(techniques: I) -> Self {
        let mut set = Self::default();
        techniques.into_iter().for_each(|technique| set.insert(technique));
        set
    }
}

impl fmt::Display for Techniques {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, technique) in self.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "." })?;
            f.write_str(&technique.slug())?;
        }
        Ok(())
    }
}
