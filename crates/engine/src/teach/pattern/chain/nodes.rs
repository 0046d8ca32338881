//! Sets of a graph's nodes, as bits.

/// The indices of some nodes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Nodes(Vec<u64>);

impl Nodes {
    /// With room for so many.
    pub fn none(room: usize) -> Self {
        Self(vec![0; room.div_ceil(64)])
    }

    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    pub fn contains(&self, node: usize) -> bool {
        self.0[node / 64] >> (node % 64) & 1 == 1
    }

    pub fn insert(&mut self, node: usize) {
        self.0[node / 64] |= 1 << (node % 64);
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(own, other)| *own |= other);
    }

    /// Adds those of `other`, and tells of each that is new.
    pub fn absorb(&mut self, other: &Self, mut tell: impl FnMut(usize)) {
        for (word, (own, other)) in self.0.iter_mut().zip(&other.0).enumerate() {
            let mut new = other & !*own;
            *own |= new;
            while new != 0 {
                tell(word * 64 + new.trailing_zeros() as usize);
                new &= new - 1;
            }
        }
    }

    /// Becomes those that are in both.
    pub fn set_to_common(&mut self, one: &Self, other: &Self) {
        let common = one.0.iter().zip(&other.0).map(|(one, other)| one & other);
        self.0.iter_mut().zip(common).for_each(|(own, common)| *own = common);
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.0.iter().enumerate().flat_map(|(word, &bits)| {
            let rests = std::iter::successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            let rests = rests.take_while(|&bits| bits != 0);
            rests.map(move |bits| word * 64 + bits.trailing_zeros() as usize)
        })
    }
}
