import Accounts
import Networking

extension AppSignIn {
    private static let wrong = "Wrong username or password."
    private static let wayOut = "Create an app password under You > Other apps in Earshot, and use that."

    /// Who is asking, within the music folder that the request names, if it names one.
    func viewer(
        of arguments: SubsonicArguments, in request: Request, under policy: PlainHTTPPolicy
    ) async throws -> Viewer {
        let viewer: Viewer
        if let key = arguments["apiKey"] {
            viewer = try await holder(of: key, in: arguments, from: request.clientAddress)
        } else if arguments["u"] == nil, request.headers["Authorization"] != nil {
            throw SubsonicError(
                .mechanismNotSupported, "Apps cannot sign in with an Authorization header. \(Self.wayOut)")
        } else {
            viewer = try await user(namedIn: arguments, in: request, under: policy)
        }
        return try arguments.number("musicFolderId").map { viewer.within(root: Int64($0)) } ?? viewer
    }

    private func holder(
        of key: String, in arguments: SubsonicArguments, from address: String
    ) async throws -> Viewer {
        guard ["u", "p", "t", "s"].allSatisfy({ arguments[$0] == nil }) else {
            throw SubsonicError(
                .conflictingMechanisms, "Send either an API key, or a username with a password or a token.")
        }
        guard let viewer = try await viewer(withKey: key, from: address) else {
            throw SubsonicError(.invalidKey, "The API key is wrong, or has been revoked. \(Self.wayOut)")
        }
        return viewer
    }

    private func user(
        namedIn arguments: SubsonicArguments, in request: Request, under policy: PlainHTTPPolicy
    ) async throws -> Viewer {
        let name = try arguments.required("u")
        let proof = try arguments.proof()
        let viewer = try await viewer(named: name, proof: proof, from: request.clientAddress) {
            try policy.requireSafeForPasswords(
                request,
                otherwise: "You can also create an app password under You > Other apps, and use that.")
        }
        guard let viewer else {
            guard case .token = proof else { throw SubsonicError(.wrongCredentials, Self.wrong) }
            // Only this code makes an app such as DSub try again with the password itself.
            let code: SubsonicError.Code =
                try await hasAppPassword(name) ? .wrongCredentials : .tokenNotSupported
            throw SubsonicError(
                code, "\(Self.wrong) This app cannot use the account password. \(Self.wayOut)")
        }
        return viewer
    }
}
