//! Sets of digits and of cells, as bits.

/// Gives a set of bits its algebra and iteration, which are the same for digits and for cells.
/// With a count of members, it gets a complement too.
macro_rules! bit_set {
    ($set:ident, $item:ident, $bits:ty, $count:expr) => {
        bit_set!($set, $item, $bits);

        impl $set {
            /// The set with every member.
            pub const ALL: Self = Self((1 << $count) - 1);

            /// Bit `i` stands for the member with index `i`. Spare bits are dropped.
            #[inline]
            pub(crate) const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;
            #[inline]
            fn not(self) -> Self {
                Self::from_bits(!self.0)
            }
        }
    };
    ($set:ident, $item:ident, $bits:ty) => {
        impl $set {
            /// The set with no members.
            pub const EMPTY: Self = Self(0);

            /// The set of one member.
            #[inline]
            pub const fn only(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// The inverse of [`Self::from_bits`].
            #[inline]
            pub(crate) const fn bits(self) -> $bits {
                self.0
            }

            /// How many members there are.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 & Self::only(item).0 != 0
            }

            /// Adds a member.
            #[inline]
            pub fn insert(&mut self, item: $item) {
                self.0 |= Self::only(item).0;
            }

            /// Drops a member, if it is there.
            #[inline]
            pub fn remove(&mut self, item: $item) {
                self.0 &= !Self::only(item).0;
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$item> {
                if self.0 == 0 {
                    None
                } else {
                    Some($item::at(self.0.trailing_zeros() as usize))
                }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, lowest first.
            #[inline]
            pub fn iter(mut self) -> impl Iterator<Item = $item> + Clone {
                std::iter::from_fn(move || {
                    let item = self.first()?;
                    self.0 &= self.0 - 1;
                    Some(item)
                })
            }
        }

        impl FromIterator<$item> for $set {
            #[inline]
            fn from_iter<I: IntoIterator<Item = $item>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | Self::only(item))
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        bit_set!(@op $set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        bit_set!(@op $set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        bit_set!(@op $set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    (@op $set:ident, $op:ident::$run:ident, $assign:ident::$update:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl std::ops::$op for $set {
            type Output = Self;
            #[inline]
            fn $run(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($bits)
            }
        }

        impl std::ops::$assign for $set {
            #[inline]
            fn $update(&mut self, other: Self) {
                *self = std::ops::$op::$run(*self, other);
            }
        }
    };
}
pub(crate) use bit_set;
