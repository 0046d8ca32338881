//! Encodes a link as its query. The page parses queries anyway, so it needs no second decoder.

use ninefold_engine::link::{Damaged, Link};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A query cannot say that its progress was damaged, so that goes beside it.
pub fn serialize<S: Serializer>(link: &Link, serializer: S) -> Result<S::Ok, S::Error> {
    (link.to_string(), link.progress == Some(Err(Damaged))).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(source: D) -> Result<Box<Link>, D::Error> {
    let (query, damaged) = <(String, bool)>::deserialize(source)?;
    let mut link = Link::from_query(&query).unwrap_or_default();
    if damaged {
        link.progress = Some(Err(Damaged));
    }
    Ok(link.into())
}
