import Cryptography
import TestSupport
import Testing

@Suite struct CryptographyTests {
    @Test func aSealedKeyOpensOnlyWholeAndWithItsOwnSecret() {
        let box = SecretBox(secret: [1])
        let other = SecretBox(secret: [2])
        forSeeds(200) { random in
            let message = Array(random.text().utf8)
            let sealed = box.seal(message)
            try #require(box.open(sealed) == message && other.open(sealed) == nil)
            try #require([UInt8](base64URL: sealed.base64URL) == sealed)
            let damaged = random.damage(sealed)
            try #require(damaged == sealed || box.open(damaged) == nil)
        }
    }

    @Test func twoKeysAgreeOnASecretAndAPointOffTheCurveIsNoKey() throws {
        let one = try P256Key()
        let other = try P256Key()
        #expect(
            try P256Key(der: one.der).sharedSecret(with: other.publicKey)
                == other.sharedSecret(with: one.publicKey))
        let secret = [UInt8](repeating: 7, count: 16)
        #expect(PushEncryption(browserKey: one.publicKey, secret: secret) != nil)
        #expect(PushEncryption(browserKey: [4] + repeatElement(1, count: 64), secret: secret) == nil)
    }
}
