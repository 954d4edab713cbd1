import EarshotAPI

extension APIRouter {
    mutating func addAccountRoutes(_ services: Services) {
        let accounts = services.accounts

        add(API.setupStatus) { _ in SetupStatus(hasOwner: try await accounts.hasOwner()) }
        add(API.createOwner) { try await accounts.claim($0.body, from: $0.request.clientAddress) }
        add(API.login) { try await accounts.signIn($0.body, from: $0.request.clientAddress) }
        add(API.logout) { try await accounts.sessions.end($0.session) }
        add(API.me) { try $0.viewer.user }
        add(API.mediaToken) { try accounts.sessions.mediaToken(for: $0.session) }
        add(API.appPasswords) { try await accounts.appPasswords.all(of: $0.viewer.user) }
        add(API.createAppPassword) { try await accounts.appPasswords.create($0.body, for: $0.viewer.user) }
        add(API.revokeAppPassword) {
            try await accounts.appPasswords.revoke($0.parameters.appPassword, of: $0.viewer.user)
        }
    }
}
