import EarshotAPI
import EarshotModel
import Networking
import Text

extension WebAddress {
    /// What podcast apps and players put before an address, to have a link open in them.
    private static let appScheme = Pattern(#"(?i)^(?:(?:feed|itpc|pcast|podcast|icy):(?://)?)(https?://)?"#)

    /// As it is pasted. With no scheme it is plain HTTP if it names a port, as a station often does.
    public init(typed: String, of kind: WebAddressKind) throws {
        let text = String(typed.unicodeScalars.prefix(2 * Self.lengthLimit)).tidied.replacing(Self.appScheme)
        { $0[1] }
        let hasPort = text.prefix { $0 != "/" }.contains(":")
        guard let address = WebAddress(text, assuming: hasPort ? "http" : "https") else {
            throw APIError(.invalidAddress(kind: kind))
        }
        self = address
    }
}
