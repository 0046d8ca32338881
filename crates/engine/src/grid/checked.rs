//! Serde support that keeps the invariants of the small types.

/// Passes a value through serde as a plainer one, so that what arrives is checked on the way in.
macro_rules! serde_as {
    ($type:ty, $plain:ty, $to:expr, $from:expr) => {
        #[cfg(feature = "serde")]
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let plain: $plain = $to(*self);
                plain.serialize(serializer)
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                let checked: Option<Self> = $from(<$plain>::deserialize(source)?);
                checked.ok_or_else(|| serde::de::Error::custom("out of range"))
            }
        }
    };
}
pub(crate) use serde_as;
