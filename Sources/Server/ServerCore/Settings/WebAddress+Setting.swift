import EarshotAPI
import EarshotModel
import Networking
import Text

extension WebAddress {
    /// `nil` if nothing was typed. One with no scheme is taken for plain HTTP if it names a port, as a machine at
    /// home does.
    init?(setting typed: String?, of setting: ServiceSetting) throws(APIError) {
        guard let text = typed?.identityWidth.nonEmpty else { return nil }
        guard let address = WebAddress(text, assuming: text.contains(":") ? "http" : "https") else {
            throw APIError(.invalidServiceAddress(setting: setting))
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
