//! Many short lists in one allocation.

pub struct Lists<T> {
    /// Where each list starts, and then where the last one ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

impl<T: Copy> Lists<T> {
    pub fn new() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn push(&mut self, list: &[T]) {
        self.items.extend_from_slice(list);
        self.starts.push(self.items.len() as u32);
    }

    #[inline]
    pub fn get(&self, index: usize) -> &[T] {
        &self.items[self.starts[index] as usize..self.starts[index + 1] as usize]
    }

    #[inline]
    pub fn get_mut(&mut self, index: usize) -> &mut [T] {
        &mut self.items[self.starts[index] as usize..self.starts[index + 1] as usize]
    }
}
