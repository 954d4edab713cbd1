import SystemSupport

/// What to do about which user.
struct UserOptions: Equatable, Sendable {
    enum Action: Equatable, Sendable {
        case list
        case add(String)
        case set(String)
        case password(String)
        case remove(String)
        case devices(String)
        case revoke(String, device: String)
    }

    /// Which music a user may hear.
    enum Folders: Equatable, Sendable {
        case all
        case only([FilePath])
    }

    static let actions: [HelpRow] = [
        ("list", "Lists all users and their permissions."),
        ("add NAME", "Adds a user. Prompts for the password, or reads it from standard input."),
        ("set NAME", "Changes only the permissions given as flags."),
        ("password NAME", "Sets a new password, and signs the user out everywhere."),
        ("remove NAME", "Removes a user, with their playlists, history and episodes."),
        ("devices NAME", "Lists the devices where a user is signed in."),
        ("revoke NAME DEVICE", "Signs out one device."),
    ]

    let action: Action
    let data: FilePath
    /// Each of these is `nil` unless its flag was given.
    let mayEdit: Bool?
    let mayCreate: Bool?
    let folders: Folders?

    init(_ values: FlagValues) throws(UsageError) {
        action = try Action(values.operands)
        data = try values.dataFolder()
        mayEdit = values[.mayEdit] == nil ? nil : try values.isOn(.mayEdit)
        mayCreate = values[.mayCreate] == nil ? nil : try values.isOn(.mayCreate)
        let paths = values.all(.folder).map(values.path)
        switch (paths.isEmpty, try values.isOn(.allFolders)) {
        case (true, false): folders = nil
        case (true, true): folders = .all
        case (false, false): folders = .only(paths)
        case (false, true): throw UsageError("use either --folder or --all-folders, not both.")
        }
    }
}

extension UserOptions.Action {
    fileprivate init(_ words: [String]) throws(UsageError) {
        switch (words.first ?? "list", max(words.count - 1, 0)) {
        case ("list", 0): self = .list
        case ("add", 1): self = .add(words[1])
        case ("set", 1): self = .set(words[1])
        case ("password", 1): self = .password(words[1])
        case ("remove", 1): self = .remove(words[1])
        case ("devices", 1): self = .devices(words[1])
        case ("revoke", 2): self = .revoke(words[1], device: words[2])
        case (let word, _):
            let forms = UserOptions.actions.map(\.term)
            let verbs = forms.map { String($0.prefix { $0 != " " }) }
            guard let place = verbs.firstIndex(of: word) else {
                throw UsageError(unknown: "action", word, among: verbs, help: "earshot user --help")
            }
            throw UsageError("usage: earshot user \(forms[place])")
        }
    }
}

extension Flag {
    static let mayEdit = Flag(
        name: "may-edit", valueName: nil,
        help: "Lets the user edit tags and covers. Off by default. Turn it off with --may-edit=false.")
    static let mayCreate = Flag(
        name: "may-create", valueName: nil,
        help: "Lets the user create episodes. On by default. Turn it off with --may-create=false.")
    static let folder = Flag(
        name: "folder", valueName: "DIR", help: "A music folder that the user can access. Can be repeated.",
        repeats: true)
    static let allFolders = Flag(
        name: "all-folders", valueName: nil,
        help: "Gives the user access to all music folders. This is the default.")
}
