import EarshotAPI
import Foundation
import Media
import Synchronization
import SystemSupport

/// Draws and reads the codes that lead a phone to a server.
public final class QRCodes: Sendable {
    /// Anyone may have a picture read, so more than this at once are refused.
    private static let queueLimit = 4

    private let workingFolder: FilePath
    private let thread = BlockingPool(name: "qr-codes", threads: 1)
    private let queued = Atomic(0)

    /// Blocks.
    public init(workingIn folder: FilePath) throws {
        workingFolder = folder
        try WorkingFolder.removeAbandoned(in: folder)
    }

    public func draw(_ wanted: QRText) throws -> QRModules {
        guard wanted.text.utf8.count <= QRText.byteLimit, let code = QRCode(wanted.text) else {
            throw APIError(.badRequest, "The text of a QR code must have 1 to \(QRText.byteLimit) bytes.")
        }
        return QRModules(rows: code.rows.map { row in String(row.map { $0 ? "1" : "0" }) })
    }

    public func read(_ picture: GreyPicture) async throws -> QRText {
        defer { queued.subtract(1, ordering: .relaxed) }
        guard queued.add(1, ordering: .relaxed).newValue <= Self.queueLimit else {
            throw APIError(.qrReaderBusy)
        }
        let text = try await thread.run { [workingFolder] in
            try QRReader.text(in: Self.pixels(of: picture), width: picture.width, workingIn: workingFolder)
        }
        guard let text else {
            throw APIError(.noQRCode)
        }
        return QRText(text: text)
    }

    private static func pixels(of picture: GreyPicture) throws -> [UInt8] {
        guard let pixels = Data(base64Encoded: picture.base64), picture.width > 0, !pixels.isEmpty,
            pixels.count.isMultiple(of: picture.width)
        else {
            throw APIError(
                .badRequest, "The field \"base64\" must hold whole rows, with one byte for each pixel.")
        }
        guard max(picture.width, pixels.count / picture.width) <= GreyPicture.sideLimit else {
            throw APIError(
                .pictureTooLarge,
                "Scale the image down to at most \(GreyPicture.sideLimit) pixels on each side.")
        }
        return Array(pixels)
    }
}
