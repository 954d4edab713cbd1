import TerminalUI

/// What some keys do. The list of keys is made from these, so it cannot be out of date.
struct KeyBinding {
    let keys: [Key]
    let meaning: String
    private let action: @MainActor (_ direction: Int) -> Void

    init(_ keys: Key..., does meaning: String, _ action: @escaping @MainActor () -> Void) {
        self.keys = keys
        self.meaning = meaning
        self.action = { _ in action() }
    }

    /// Two keys that do opposite things. The action gets -1 for the first and 1 for the second.
    init(_ less: Key, _ more: Key, step meaning: String, _ action: @escaping @MainActor (Int) -> Void) {
        keys = [less, more]
        self.meaning = meaning
        self.action = action
    }

    var label: String { keys.map(\.description).joined(separator: " ") }

    @MainActor
    fileprivate func perform(_ key: Key) {
        action(key == keys.first ? -1 : 1)
    }
}

extension [KeyBinding] {
    /// Returns whether one of them has the key.
    @MainActor
    func perform(_ key: Key) -> Bool {
        first { $0.keys.contains(key) }?.perform(key) != nil
    }
}
