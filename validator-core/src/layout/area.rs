//! An upright rectangle on a page.

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub fn at((x, y): (f32, f32)) -> Self {
        Self { left: x, top: y, right: x, bottom: y }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Its size is 0 if they share nothing.
    pub fn shared(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    pub fn size(self) -> f32 {
        (self.right - self.left).max(0.0) * (self.bottom - self.top).max(0.0)
    }

    pub fn contains(self, (x, y): (f32, f32)) -> bool {
        self.left <= x && x <= self.right && self.top <= y && y <= self.bottom
    }

    /// The box around it once it is turned clockwise about the origin.
    pub(super) fn turned(self, (sin, cos): (f32, f32)) -> Self {
        let corner = |x: f32, y: f32| Self::at((x * cos - y * sin, x * sin + y * cos));
        let Self { left, top, right, bottom } = self;
        corner(left, top).union(corner(right, top)).union(corner(left, bottom)).union(corner(right, bottom))
    }
}
