//! 128-bit vectors of column sets: eight lanes for boards up to 16 wide, and four beyond.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

use wide::bytemuck::{Pod, cast};
use wide::{u8x16, u16x8, u32x4};

pub(super) const VECTOR_BYTES: usize = 16;

pub(super) trait Lanes:
    Pod
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const LANE_BYTES: usize;

    fn splat(columns: u32) -> Self;
    /// All ones in each lane that is equal, and otherwise zero.
    fn equals(self, other: Self) -> Self;
    /// Drops the lanes that are all ones in `self`, and keeps those that are zero.
    fn dropping(self) -> Packing;

    #[inline(always)]
    fn is_empty(self) -> Self {
        self.equals(Self::zeroed())
    }

    #[inline(always)]
    fn lowest_bit(self) -> Self {
        self & (Self::zeroed() - self)
    }
}

/// Moves chosen lanes to the front of a vector, without a branch.
#[derive(Clone, Copy)]
pub(super) struct Packing {
    order: u8x16,
    /// The size of the chosen lanes together.
    pub bytes: usize,
}

impl Packing {
    #[inline(always)]
    pub fn apply<L: Lanes>(self, lanes: L) -> L {
        cast(cast::<L, u8x16>(lanes).shuffle(self.order))
    }
}

/// For each set of dropped lanes, the byte order that puts the other lanes first.
const fn orders<const SETS: usize>(lane_bytes: usize) -> [u8x16; SETS] {
    let mut table = [u8x16::from_array([0; VECTOR_BYTES]); SETS];
    let mut dropped = 0;
    while dropped < SETS {
        let (mut order, mut bytes, mut byte) = ([0; VECTOR_BYTES], 0, 0);
        while byte < VECTOR_BYTES {
            if dropped >> (byte / lane_bytes) & 1 == 0 {
                order[bytes] = byte as u8;
                bytes += 1;
            }
            byte += 1;
        }
        table[dropped] = u8x16::from_array(order);
        dropped += 1;
    }
    table
}

macro_rules! lanes {
    ($vector:ident, $lane:ty) => {
        impl Lanes for $vector {
            const LANE_BYTES: usize = size_of::<$lane>();

            #[inline(always)]
            fn splat(columns: u32) -> Self {
                $vector::splat(columns as $lane)
            }

            #[inline(always)]
            fn equals(self, other: Self) -> Self {
                self.simd_eq(other)
            }

            #[inline(always)]
            fn dropping(self) -> Packing {
                const SETS: usize = 1 << (VECTOR_BYTES / size_of::<$lane>());
                static ORDERS: [u8x16; SETS] = orders(size_of::<$lane>());
                let dropped = self.to_bitmask() as usize % SETS;
                Packing {
                    order: ORDERS[dropped],
                    bytes: VECTOR_BYTES - dropped.count_ones() as usize * Self::LANE_BYTES,
                }
            }
        }
    };
}

lanes!(u16x8, u16);
lanes!(u32x4, u32);
