import Accounts

extension AppSignIn {
    private static let wrong = "The username or the password is wrong."
    private static let wayOut = "Make an app password under You in Earshot, and use that."

    /// Who is asking, within the music folder that the request names, if it names one.
    func viewer(of arguments: Arguments, from address: String) async throws -> Viewer {
        guard arguments["apiKey"] == nil else {
            let code: SubsonicError.Code =
                arguments["u"] == nil ? .mechanismNotSupported : .conflictingMechanisms
            throw SubsonicError(code, "This server has no API keys. \(Self.wayOut)")
        }
        let (name, proof) = try (arguments.required("u"), arguments.proof())
        guard let viewer = try await viewer(named: name, proof: proof, from: address) else {
            guard case .token = proof else { throw SubsonicError(.wrongCredentials, Self.wrong) }
            throw SubsonicError(
                .wrongCredentials, "\(Self.wrong) This app cannot use the account's own. \(Self.wayOut)")
        }
        return try arguments.number("musicFolderId").map { viewer.within(root: Int64($0)) } ?? viewer
    }
}
