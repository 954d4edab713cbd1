/// Signing in, a user's devices, and the household.
extension API {
    static let accounts: [any AnyEndpoint] = [
        setupStatus, createOwner, login, logout, me, mediaToken, changePassword,
        appPasswords, createAppPassword, revokeAppPassword,
        devices, revokeDevice, createPairingCode, loginWithCode, drawQRCode, readQRCode,
        passkeyChallenge, addPasskey, removePasskey, loginWithPasskey,
        household, addUser, setRights, resetPassword, removeUser,
    ]

    // MARK: Signing in

    public static let setupStatus = Endpoint<Nothing, Nothing, SetupStatus>(
        "setupStatus", .get, "/api/v1/setup", access: .anyone,
        summary: "Whether the server has an owner yet, and whether signing in needs HTTPS.")

    public static let createOwner = Endpoint<Nothing, NewOwner, SignIn>(
        "createOwner", .post, "/api/v1/setup", access: .anyone,
        summary: "Creates the owner with the code that the server printed, and signs in.",
        errors: [.wrongSetupCode, .alreadySetUp, .unusableUsername, .unusablePassword, .tooManyAttempts],
        carriesPassword: true)

    public static let login = Endpoint<Nothing, Credentials, SignIn>(
        "login", .post, "/api/v1/login", access: .anyone,
        summary: "Exchanges a username and password for a bearer token.",
        errors: [.wrongPassword, .tooManyAttempts], carriesPassword: true)

    public static let logout = Endpoint<Nothing, Nothing, Nothing>(
        "logout", .post, "/api/v1/logout", access: .listener,
        summary: "Revokes this bearer token and its media tokens.")

    public static let me = Endpoint<Nothing, Nothing, User>(
        "me", .get, "/api/v1/me", access: .listener,
        summary: "The signed-in user.")

    public static let mediaToken = Endpoint<Nothing, Nothing, MediaToken>(
        "mediaToken", .get, "/api/v1/media-token", access: .listener,
        summary: "An expiring token for the URLs of audio, pictures and events.")

    public static let changePassword = Endpoint<Nothing, PasswordChange, Nothing>(
        "changePassword", .post, "/api/v1/me/password", access: .listener,
        summary: "Sets the user's password, and revokes all credentials except this device's.",
        errors: [.wrongPassword, .unusablePassword, .tooManyAttempts], carriesPassword: true)

    // MARK: Other apps

    public static let appPasswords = Endpoint<Nothing, Nothing, [AppPassword]>(
        "appPasswords", .get, "/api/v1/app-passwords", access: .listener,
        summary: "The user's passwords for OpenSubsonic apps, oldest first, without their secrets.")

    public static let createAppPassword = Endpoint<Nothing, NewAppPassword, IssuedAppPassword>(
        "createAppPassword", .post, "/api/v1/app-passwords", access: .listener,
        summary: "Creates a password that works only for OpenSubsonic. Its secret is shown only once.",
        errors: [.limitReached])

    public static let revokeAppPassword = Endpoint<AppPasswordPath, Nothing, Nothing>(
        "revokeAppPassword", .post, "/api/v1/app-passwords/{appPassword}/revoke", access: .listener,
        summary: "Revokes an app password immediately. Idempotent.")

    // MARK: Devices

    public static let devices = Endpoint<Nothing, Nothing, DeviceList>(
        "devices", .get, "/api/v1/devices", access: .listener,
        summary: "Where the user is signed in, and their passkeys.")

    public static let revokeDevice = Endpoint<SessionPath, Nothing, Nothing>(
        "revokeDevice", .post, "/api/v1/devices/{session}/revoke", access: .listener,
        summary: "Revokes one sign-in and its passkey immediately. Idempotent.")

    public static let createPairingCode = Endpoint<Nothing, Nothing, PairingCode>(
        "createPairingCode", .post, "/api/v1/pairing-code", access: .listener,
        summary: "A code that signs one new device in as this user. It replaces this device's previous code.")

    public static let loginWithCode = Endpoint<Nothing, CodeCredentials, SignIn>(
        "loginWithCode", .post, "/api/v1/login/code", access: .anyone,
        summary: "Exchanges a pairing code for a bearer token, once.", errors: [.wrongCode])

    public static let drawQRCode = Endpoint<Nothing, QRText, QRModules>(
        "drawQRCode", .post, "/api/v1/qr-code", access: .listener,
        summary: "The QR code of a text.")

    public static let readQRCode = Endpoint<Nothing, GreyPicture, QRText>(
        "readQRCode", .post, "/api/v1/login/qr-code", access: .anyone,
        summary: "The text of the QR code in a picture, for a browser that cannot read one.",
        errors: [.noQRCode, .pictureTooLarge, .tooManyAttempts])

    // MARK: Passkeys

    public static let passkeyChallenge = Endpoint<Nothing, Nothing, PasskeyChallenge>(
        "passkeyChallenge", .post, "/api/v1/login/challenge", access: .anyone,
        summary: "A single-use challenge for a passkey to sign, after this server's ID and a full stop.")

    public static let addPasskey = Endpoint<Nothing, NewPasskey, Nothing>(
        "addPasskey", .post, "/api/v1/passkeys", access: .listener,
        summary: "Registers a passkey that this device has just created.",
        errors: [.wrongPasskey, .limitReached])

    public static let removePasskey = Endpoint<PasskeyPath, Nothing, Nothing>(
        "removePasskey", .post, "/api/v1/passkeys/{passkey}/remove", access: .listener,
        summary: "Removes a passkey. Idempotent.")

    public static let loginWithPasskey = Endpoint<Nothing, PasskeyCredentials, SignIn>(
        "loginWithPasskey", .post, "/api/v1/login/passkey", access: .anyone,
        summary: "Exchanges a passkey's signature for a bearer token.", errors: [.wrongPasskey])

    // MARK: The household

    public static let household = Endpoint<Nothing, Nothing, Household>(
        "household", .get, "/api/v1/users", access: .owner,
        summary: "Every user with their permissions, the owner first, and the music folders.")

    public static let addUser = Endpoint<Nothing, NewUser, Member>(
        "addUser", .post, "/api/v1/users", access: .owner,
        summary: "Adds a user.",
        errors: [.unusableUsername, .unusablePassword, .nameTaken, .limitReached], carriesPassword: true)

    public static let setRights = Endpoint<UserPath, Rights, Member>(
        "setRights", .post, "/api/v1/users/{user}/rights", access: .owner,
        summary: "Replaces a user's permissions and music folders.", errors: [.notFound, .readOnly])

    public static let resetPassword = Endpoint<UserPath, NewPassword, Nothing>(
        "resetPassword", .post, "/api/v1/users/{user}/password", access: .owner,
        summary: "Sets another user's password, and signs them out everywhere.",
        errors: [.notFound, .readOnly, .unusablePassword], carriesPassword: true)

    public static let removeUser = Endpoint<UserPath, Nothing, Nothing>(
        "removeUser", .post, "/api/v1/users/{user}/remove", access: .owner,
        summary:
            "Removes a user with their playlists, history and episodes. Their edits to the library stay.",
        errors: [.notFound, .readOnly])
}
