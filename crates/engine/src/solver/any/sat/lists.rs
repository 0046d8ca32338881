//! Many short lists in one allocation.

pub struct Lists<T> {
    /// Where each list starts, and then where the last one ends.
    starts: Vec<u32>,
    items: Vec<T>,
}

/// How many items [`Lists::copy_to`] moves at once.
pub const STRIDE: usize = 16;

impl<T: Copy> Lists<T> {
    pub fn new() -> Self {
        Self { starts: vec![0], items: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.starts.len() - 1
    }

    /// The items of all lists together.
    pub fn total(&self) -> usize {
        self.starts[self.len()] as usize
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

impl Lists<[u16; 2]> {
    /// `count` lists. Each item goes into the one that its first half names.
    pub fn grouped(count: usize, unsorted: &[[u16; 2]]) -> Self {
        let mut starts = vec![0; count + 1];
        unsorted.iter().for_each(|item| starts[usize::from(item[0])] += 1);
        (1..=count).for_each(|list| starts[list] += starts[list - 1]);
        let mut items = vec![[0; 2]; unsorted.len() + STRIDE];
        for &item in unsorted {
            let start = &mut starts[usize::from(item[0])];
            *start -= 1;
            items[*start as usize] = item;
        }
        Self { starts, items }
    }

    /// Copies a list to the front of `to`, which needs [`STRIDE`] items to spare, and returns its
    /// length. Copying too much is quicker than a loop whose end the processor cannot foresee.
    #[inline]
    pub fn copy_to(&self, index: usize, to: &mut [[u16; 2]]) -> usize {
        let (start, end) = (self.starts[index] as usize, self.starts[index + 1] as usize);
        let mut done = 0;
        loop {
            to[done..done + STRIDE].copy_from_slice(&self.items[start + done..][..STRIDE]);
            done += STRIDE;
            if start + done >= end {
                return end - start;
            }
        }
    }
}
