//! Tells the processors that take AVX2 but compute it in two halves. No feature flag shows that.

use std::arch::x86_64::__cpuid;

/// Whether this processor's vector units are only 128 bits wide.
pub(super) fn has_narrow_units() -> bool {
    let maker = __cpuid(0);
    let name = [maker.ebx, maker.edx, maker.ecx].map(u32::to_le_bytes);
    is_before_zen_2(name.as_flattened(), __cpuid(1).eax)
}

/// `signature` holds the family and the model, each in two parts.
fn is_before_zen_2(maker: &[u8], signature: u32) -> bool {
    let family = (signature >> 8 & 0xf) + (signature >> 20 & 0xff);
    let model = (signature >> 4 & 0xf) | (signature >> 12 & 0xf0);
    match maker {
        b"AuthenticAMD" => (family, model) < (0x17, 0x30),
        // Built under licence from the first Zen.
        b"HygonGenuine" => family == 0x18,
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn narrow_units_end_with_zen_2() {
        let (excavator, zen, zen_plus) = (0x0066_0f01, 0x0080_0f12, 0x0080_0f82);
        for signature in [excavator, zen, zen_plus] {
            assert!(is_before_zen_2(b"AuthenticAMD", signature), "{signature:x}");
        }
        let (zen_2, zen_3, zen_5) = (0x0083_0f10, 0x00a0_0f11, 0x00b0_0f21);
        for signature in [zen_2, zen_3, zen_5] {
            assert!(!is_before_zen_2(b"AuthenticAMD", signature), "{signature:x}");
        }
        assert!(is_before_zen_2(b"HygonGenuine", 0x0090_0f01));
        assert!(!is_before_zen_2(b"GenuineIntel", 0x0003_06c3));
    }
}
