//! A hash that keeps up with a copy of the same bytes.

use std::hash::{DefaultHasher, Hasher};

/// Odd, so that multiplying by it loses nothing: 2^64 divided by the golden ratio.
const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

pub fn digest(bytes: &[u8]) -> u64 {
    let (blocks, rest) = bytes.as_chunks::<64>();
    let mut lanes = [MIXER; 8];
    for block in blocks {
        for (lane, word) in lanes.iter_mut().zip(block.as_chunks().0) {
            let mixed = (*lane ^ u64::from_le_bytes(*word)).wrapping_mul(MIXER);
            *lane = mixed ^ (mixed >> 29);
        }
    }
    let mut hasher = DefaultHasher::new();
    for lane in lanes {
        hasher.write_u64(lane);
    }
    hasher.write(rest);
    hasher.write_usize(bytes.len());
    hasher.finish()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::digest;

    #[test]
    fn every_bit_and_the_length_count() {
        let mut seen = HashSet::from([digest(&[0; 200]), digest(&[0; 264])]);
        for bit in 0..1600 {
            let mut bytes = [0; 200];
            bytes[bit / 8] = 1 << (bit % 8);
            assert!(seen.insert(digest(&bytes)), "bit {bit}");
        }
    }
}
