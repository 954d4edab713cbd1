import Accounts
import EarshotAPI
import EarshotModel
import Library
import Podcasts
import Studio

extension APIRouter {
    mutating func addAccountRoutes(_ services: Services) {
        let accounts = services.accounts

        add(API.setupStatus) { call in
            SetupStatus(
                hasOwner: try await accounts.hasOwner(),
                plainHTTP: services.plainHTTP.advice(for: call.request))
        }
        add(API.createOwner) { try await accounts.claim($0.body, from: $0.request.clientAddress) }
        add(API.login) { try await accounts.signIn($0.body, from: $0.request.clientAddress) }
        add(API.logout) { try await accounts.sessions.end($0.session) }
        add(API.me) { try $0.viewer.user }
        add(API.mediaToken) { try await accounts.sessions.checkIn($0.session) }
        add(API.changePassword) {
            try await accounts.change($0.body, by: $0.session, from: $0.request.clientAddress)
        }

        add(API.appPasswords) { try await accounts.appPasswords.all(of: $0.viewer.user) }
        add(API.createAppPassword) { try await accounts.appPasswords.create($0.body, for: $0.viewer.user) }
        add(API.revokeAppPassword) {
            try await accounts.appPasswords.revoke($0.parameters.appPassword, of: $0.viewer.user)
        }

        addDeviceRoutes(services)
        addHouseholdRoutes(services)
    }

    private mutating func addDeviceRoutes(_ services: Services) {
        let accounts = services.accounts
        let passkeys = services.accounts.passkeys

        add(API.devices) { try await accounts.deviceList(for: $0.session) }
        add(API.revokeDevice) { try await accounts.devices.revoke($0.parameters.session, of: $0.userID) }
        add(API.createPairingCode) { try accounts.pairingCodes.create(by: $0.session) }
        add(API.loginWithCode) { try await accounts.pairingCodes.redeem($0.body) }
        add(API.drawQRCode) { try services.qrCodes.draw($0.body) }
        add(API.readQRCode) { try await services.qrCodes.read($0.body) }

        add(API.passkeyChallenge) { _ in passkeys.challenge() }
        add(API.addPasskey) { try await passkeys.add($0.body, by: $0.session) }
        add(API.removePasskey) { try await passkeys.remove($0.parameters.passkey, of: $0.userID) }
        add(API.loginWithPasskey) { try await passkeys.signIn($0.body) }
    }

    private mutating func addHouseholdRoutes(_ services: Services) {
        let members = services.accounts.members

        add(API.household) { _ in
            Household(members: try await members.all(), folders: services.musicLibrary.musicFolders)
        }
        add(API.addUser) { try await members.add($0.body) }
        add(API.setRights) { try await members.setRights(of: $0.parameters.user, to: $0.body) }
        add(API.resetPassword) {
            try await members.resetPassword(of: $0.parameters.user, to: $0.body.password)
        }
        add(API.removeUser) { try await services.remove($0.parameters.user) }
    }
}

extension Services {
    func remove(_ user: UserID) async throws {
        try await accounts.members.remove(user) { try await studio.deleteDrafts(of: user) }
        try await podcasts.removeLeftovers()
    }
}
