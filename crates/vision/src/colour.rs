//! Colours as numbers to reckon with.

use std::ops::{Add, Mul, Sub};

use crate::statistics::median;

/// Red, green and blue, from 0 to 255, or a difference between two colours.
#[derive(Clone, Copy, Debug, Default)]
pub struct Colour(pub [f32; 3]);

impl Colour {
    pub const GREY: Self = Self([0.3, 0.59, 0.11]);

    pub fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub fn grey(self) -> f32 {
        self.dot(Self::GREY)
    }

    /// What is left without the grey.
    pub fn tint(self) -> Self {
        self - Self([self.grey(); 3])
    }

    pub fn mean(colours: impl Iterator<Item = Self>) -> Self {
        let (sum, count) = colours.fold((Self::default(), 0), |(sum, n), it| (sum + it, n + 1));
        sum * (1.0 / count.max(1) as f32)
    }

    pub fn median(colours: &[Self]) -> Self {
        Self([0, 1, 2].map(|channel| median(colours.iter().map(|colour| colour.0[channel]))))
    }
}

impl Add for Colour {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl Sub for Colour {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}
