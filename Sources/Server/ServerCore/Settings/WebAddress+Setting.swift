import EarshotAPI
import Networking
import Text

extension WebAddress {
    /// `nil` if nothing was typed. One with no scheme is taken for plain HTTP if it names a port, as a machine at
    /// home does.
    init?(setting typed: String?, of what: String) throws(APIError) {
        guard let text = typed?.identityWidth.nonEmpty else { return nil }
        guard let address = WebAddress(text, assuming: text.contains(":") ? "http" : "https") else {
            throw APIError(
                .badRequest, "The address of \(what) should look like https://example.com or localhost:8080.")
        }
        self = address
    }
}

extension String {
    /// With the punctuation of an address as a Chinese keyboard types it put right.
    fileprivate var identityWidth: String {
        String(tidied.withPlainDigitsAndLetters.map { ["：": ":", "。": ".", "／": "/"][$0] ?? $0 })
    }
}
