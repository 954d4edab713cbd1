/// SHA-256, by FIPS 180-4.
///
/// The core has its own because no shell is sure to: a browser offers none on plain HTTP, nor does Foundation.
package enum SHA256 {
    /// The eight working words, by the letters that the standard gives them. They start as the fractions of
    /// the square roots of the first 8 primes.
    private struct State {
        var a: UInt32 = 0x6A09_E667
        var b: UInt32 = 0xBB67_AE85
        var c: UInt32 = 0x3C6E_F372
        var d: UInt32 = 0xA54F_F53A
        var e: UInt32 = 0x510E_527F
        var f: UInt32 = 0x9B05_688C
        var g: UInt32 = 0x1F83_D9AB
        var h: UInt32 = 0x5BE0_CD19
    }

    static let blockLength = 64
    /// The fractions of the cube roots of the first 64 primes.
    private static let roundConstants: [UInt32] = [
        0x428A_2F98, 0x7137_4491, 0xB5C0_FBCF, 0xE9B5_DBA5,
        0x3956_C25B, 0x59F1_11F1, 0x923F_82A4, 0xAB1C_5ED5,
        0xD807_AA98, 0x1283_5B01, 0x2431_85BE, 0x550C_7DC3,
        0x72BE_5D74, 0x80DE_B1FE, 0x9BDC_06A7, 0xC19B_F174,
        0xE49B_69C1, 0xEFBE_4786, 0x0FC1_9DC6, 0x240C_A1CC,
        0x2DE9_2C6F, 0x4A74_84AA, 0x5CB0_A9DC, 0x76F9_88DA,
        0x983E_5152, 0xA831_C66D, 0xB003_27C8, 0xBF59_7FC7,
        0xC6E0_0BF3, 0xD5A7_9147, 0x06CA_6351, 0x1429_2967,
        0x27B7_0A85, 0x2E1B_2138, 0x4D2C_6DFC, 0x5338_0D13,
        0x650A_7354, 0x766A_0ABB, 0x81C2_C92E, 0x9272_2C85,
        0xA2BF_E8A1, 0xA81A_664B, 0xC24B_8B70, 0xC76C_51A3,
        0xD192_E819, 0xD699_0624, 0xF40E_3585, 0x106A_A070,
        0x19A4_C116, 0x1E37_6C08, 0x2748_774C, 0x34B0_BCB5,
        0x391C_0CB3, 0x4ED8_AA4A, 0x5B9C_CA4F, 0x682E_6FF3,
        0x748F_82EE, 0x78A5_636F, 0x84C8_7814, 0x8CC7_0208,
        0x90BE_FFFA, 0xA450_6CEB, 0xBEF9_A3F7, 0xC671_78F2,
    ]

    package static func hex(of message: [UInt8]) -> String {
        of(message).hex
    }

    static func of(_ message: [UInt8]) -> [UInt8] {
        let whole = message.count - message.count % blockLength
        var tail = Array(message[whole...]) + [0x80]
        while tail.count % blockLength != blockLength - 8 { tail.append(0) }
        let bitCount = UInt64(message.count) * 8
        tail += (0..<8).reversed().map { UInt8(truncatingIfNeeded: bitCount >> (8 * $0)) }

        let end = absorb(tail[...], into: absorb(message[..<whole], into: State()))
        return [end.a, end.b, end.c, end.d, end.e, end.f, end.g, end.h].flatMap { word in
            [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: word >> $0) }
        }
    }

    private static func absorb(_ blocks: ArraySlice<UInt8>, into state: State) -> State {
        var state = state
        var words = [UInt32](repeating: 0, count: 64)
        for offset in stride(from: blocks.startIndex, to: blocks.endIndex, by: blockLength) {
            for index in 0..<16 {
                var word: UInt32 = 0
                for byte in 0..<4 { word = word << 8 | UInt32(blocks[offset + 4 * index + byte]) }
                words[index] = word
            }
            for index in 16..<64 {
                let early = words[index - 15]
                let late = words[index - 2]
                let first = early.rotated(7) ^ early.rotated(18) ^ (early >> 3)
                let second = late.rotated(17) ^ late.rotated(19) ^ (late >> 10)
                words[index] = words[index - 16] &+ first &+ words[index - 7] &+ second
            }
            state = compress(words, into: state)
        }
        return state
    }

    private static func compress(_ words: [UInt32], into state: State) -> State {
        var now = state
        for (word, constant) in zip(words, roundConstants) {
            let choice: UInt32 = (now.e & now.f) ^ (~now.e & now.g)
            let majority: UInt32 = (now.a & now.b) ^ (now.a & now.c) ^ (now.b & now.c)
            let mixedE = now.e.rotated(6) ^ now.e.rotated(11) ^ now.e.rotated(25)
            let mixedA = now.a.rotated(2) ^ now.a.rotated(13) ^ now.a.rotated(22)
            let carried: UInt32 = now.h &+ mixedE &+ choice &+ constant &+ word
            now = State(
                a: carried &+ mixedA &+ majority, b: now.a, c: now.b, d: now.c,
                e: now.d &+ carried, f: now.e, g: now.f, h: now.g)
        }
        return State(
            a: now.a &+ state.a, b: now.b &+ state.b, c: now.c &+ state.c, d: now.d &+ state.d,
            e: now.e &+ state.e, f: now.f &+ state.f, g: now.g &+ state.g, h: now.h &+ state.h)
    }
}

extension UInt32 {
    fileprivate func rotated(_ bits: UInt32) -> UInt32 {
        self >> bits | self << (32 - bits)
    }
}
