import EarshotModel

/// An address that is being typed and tested: a new server's, or one of a known server's two.
public struct ServerDraft: Equatable, Sendable {
    public enum Event: Sendable {
        /// With no server, for a new one.
        case open(server: Int?, isAway: Bool)
        case edit(_ event: AddressForm.Event)
        case test(challenge: String)
        case submit(challenge: String)
        case removeAway
        case close
    }

    public enum Stage: String, NamedCases {
        public static let typeName = "ServerDraftStage"

        case typing
        case testing
        case failed
        case passed
        /// It leads to a known server. Submitting again makes it that server's away address.
        case recognised
        case listIsFull
    }

    public let server: Int?
    public let isAway: Bool
    public fileprivate(set) var form: AddressForm
    public fileprivate(set) var stage = Stage.typing
    public fileprivate(set) var failure: ConnectionFailure?
    /// The known server that has answered.
    public fileprivate(set) var found: KnownServer?
    fileprivate var handshake: Handshake?
    fileprivate var isSubmitted = false
    fileprivate var isSettled = true
    fileprivate var hasBeenTried = false

    /// Nothing is called wrong while it is being typed, nor missing before it is needed.
    public var mistakes: [AddressForm.Mistake] {
        isSettled ? form.mistakes.filter { $0 != .noHost || hasBeenTried } : []
    }

    fileprivate mutating func edit(_ event: AddressForm.Event) {
        let before = form
        form.handle(event)
        switch event {
        case .host, .port: isSettled = false
        case .scheme, .settle, .link: isSettled = true
        }
        if form != before {
            stage = .typing
            failure = nil
            found = nil
            handshake = nil
        }
    }

    /// `nil` if a field is wrong.
    fileprivate mutating func settledAddress() -> ServerAddress? {
        edit(.settle)
        hasBeenTried = true
        return form.address
    }

    fileprivate mutating func ask(_ handshake: Handshake) -> [ServerDirectory.Effect] {
        self.handshake = handshake
        stage = .testing
        failure = nil
        return [.ask(handshake)]
    }
}

extension ServerDirectory {
    mutating func handleDraft(_ event: ServerDraft.Event) -> [Effect] {
        switch event {
        case .open(let number, let isAway):
            let isPlain = own?.scheme == .http
            var form = AddressForm(scheme: isPlain ? .http : .https, allowsPlainHTTP: own?.scheme != .https)
            if let known = isAway ? list[number]?.away : list[number]?.home { form.handle(.link(known.url)) }
            draft = ServerDraft(server: list[number]?.number, isAway: isAway, form: form)
        case .edit(let event):
            draft?.edit(event)
        case .test(let challenge):
            return test(with: challenge, thenSubmit: false)
        case .submit(let challenge):
            guard let address = draft?.settledAddress(), let draft else { return [] }
            // It needs no test: each use is proven, and an away address may well not answer at home.
            if let server = draft.server { return set(address, of: server, isAway: draft.isAway) }
            guard draft.stage == .recognised, let known = draft.found else {
                return test(with: challenge, thenSubmit: true)
            }
            list[known.number]?.away = address
            return enter(known.number, pairingCode: draft.form.pairingCode)
        case .removeAway:
            return draft?.server.map { set(nil, of: $0, isAway: true) } ?? []
        case .close:
            draft = nil
        }
        return []
    }

    mutating func hearForDraft(_ answer: Handshake.Answer, from url: String, challenge: String) -> [Effect] {
        guard let handshake = draft?.handshake, handshake.url == url, handshake.challenge == challenge else {
            return []
        }
        draft?.handshake = nil
        switch handshake.judge(answer) {
        case .failure(let problem):
            draft?.stage = .failed
            draft?.failure = ConnectionFailure(problem: problem, address: handshake.address)
            return []
        case .success(let id):
            let known = list.server(withID: id)
            guard handshake.key == nil, let key = known?.key else {
                return pass(handshake.address, id: id, as: known)
            }
            return draft?.ask(Handshake(address: handshake.address, challenge: challenge, key: key)) ?? []
        }
    }

    private mutating func test(with challenge: String, thenSubmit: Bool) -> [Effect] {
        guard let address = draft?.settledAddress() else { return [] }
        let key = list[draft?.server]?.key
        draft?.isSubmitted = thenSubmit
        return draft?.ask(Handshake(address: address, challenge: challenge, key: key)) ?? []
    }

    private mutating func pass(_ address: ServerAddress, id: String, as known: KnownServer?) -> [Effect] {
        // One that has never been signed in to is known by its address alone.
        let known = known ?? list.servers.first { $0.key == nil && $0.addresses.contains(address) }
        let isNewAddress = draft?.server == nil && known?.addresses.contains(address) == false
        let isFull = known == nil && draft?.server == nil && list.servers.count >= ServerList.countLimit
        draft?.found = known
        draft?.stage = isNewAddress ? .recognised : isFull ? .listIsFull : .passed
        guard let draft, draft.stage == .passed, draft.isSubmitted else { return [] }
        list[known?.number]?.id = id
        return enter(known?.number ?? list.add(address, id: id), pairingCode: draft.form.pairingCode)
    }

    private mutating func set(_ address: ServerAddress?, of number: Int, isAway: Bool) -> [Effect] {
        if isAway { list[number]?.away = address } else if let address { list[number]?.home = address }
        draft = nil
        return number == list.currentNumber ? selector.reset() : []
    }
}
