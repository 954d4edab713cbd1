import EarshotAPI
import Foundation
import Networking

/// What a browser gives for "Copy image address", or for a picture that is dragged.
enum PictureAddress: Equatable {
    case web(WebAddress)
    /// A search page's small pictures are part of the page.
    case inline([UInt8])

    init(_ typed: String) throws {
        let text = typed.trimmingCharacters(in: .whitespacesAndNewlines)
        if text.prefix(5).lowercased() == "data:" {
            let base64 = text.split(separator: ",", maxSplits: 1).dropFirst().first?.removingPercentEncoding
            guard let bytes = base64.flatMap({ Data(base64Encoded: $0, options: .ignoreUnknownCharacters) })
            else {
                throw APIError(.pictureAddressIncomplete)
            }
            self = .inline(Array(bytes))
        } else if let address = WebAddress(text) {
            // A result of Google's or Bing's image search is a page that names the picture.
            self = .web((address["imgurl"] ?? address["mediaurl"]).flatMap { WebAddress($0) } ?? address)
        } else {
            throw APIError(.invalidPictureAddress)
        }
    }
}
