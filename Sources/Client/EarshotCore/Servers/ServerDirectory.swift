import EarshotModel

/// What outlives a sign-in: which servers there are, which is in use, and at what address it can be trusted.
public struct ServerDirectory: Sendable {
    public enum Event: Sendable {
        /// `own` is where the app came from, if from a server. An app that came by HTTPS may not call plain HTTP.
        case launch(_ list: ServerList?, own: String?)
        /// Another tab has saved the list.
        case listChanged(_ list: ServerList)
        case choose(server: Int)
        case forget(server: Int)
        case signedIn(server: Int, _ key: ServerKey)
        /// A request is about to be made. The challenge must be random.
        case need(_ token: RequestToken, server: Int, challenge: String)
        case doubt
        case answered(url: String, challenge: String, _ answer: Handshake.Answer)
        case draft(_ event: ServerDraft.Event)
        /// The server's own addresses, for a code that another device is to read.
        case neighbourhood(hosts: [String])
        case signOut
        case finished(_ step: SignOut.Step)
    }

    public enum Effect: Equatable, Sendable {
        // codec: inline
        case ask(Handshake)
        // codec: inline
        case grant(_ token: RequestToken, ServerAddress)
        case refuse(_ token: RequestToken)
        case save(_ list: ServerList)
        /// The current server is to be shown, and signed in to with the code if there is one.
        case enter(pairingCode: String?)
        case perform(_ step: SignOut.Step)
    }

    public internal(set) var list = ServerList()
    public internal(set) var draft: ServerDraft?
    var selector = AddressSelector()
    private(set) var own: ServerAddress?
    private var signOut = SignOut()
    private var networkHost: String?

    public init() {}

    /// The last at which the current server proved itself, or else its home.
    public var address: ServerAddress? { selector.address ?? list.current?.home }
    /// Whether a token may go to `address`.
    public var isProven: Bool { selector.isProven }
    public var failure: ConnectionFailure? { selector.failure }

    /// What another device should use, to which this one's loopback address means nothing.
    public var sharedAddress: ServerAddress? {
        address.map { $0.isLoopback ? $0.with(host: networkHost) : $0 }
    }

    public mutating func handle(_ event: Event, at now: Timestamp) -> [Effect] {
        let before = list
        let effects = react(to: event, at: now)
        return switch event {
        case .listChanged: effects
        case .launch(let saved, _): list == saved ? effects : [.save(list)] + effects
        default: list == before ? effects : [.save(list)] + effects
        }
    }

    mutating func enter(_ number: Int, pairingCode: String? = nil) -> [Effect] {
        guard list[number] != nil, signOut.step == nil else { return [] }
        list.currentNumber = number
        draft = nil
        networkHost = nil
        return selector.reset() + [.enter(pairingCode: pairingCode)]
    }

    private mutating func react(to event: Event, at now: Timestamp) -> [Effect] {
        switch event {
        case .launch(let saved, let origin):
            list = saved ?? ServerList()
            own = origin.flatMap { ServerAddress($0) }
            return enterAny()
        case .listChanged(let saved):
            let old = list.current
            list = saved
            guard let old, let new = saved[old.number] else { return enterAny() }
            list.currentNumber = old.number
            return new.addresses == old.addresses && new.id == old.id ? [] : selector.reset()
        case .choose(let number):
            return number == list.currentNumber ? [] : enter(number)
        case .forget(let number):
            list[number] = nil
            return number == list.currentNumber ? enterAny() : []
        case .signedIn(let number, let key):
            list[number]?.key = key
        case .need(let token, let number, let challenge):
            // What is left of an earlier server's sign-in must never be given this one's address.
            guard let server = list.current, server.number == number else { return [.refuse(token)] }
            return selector.need(token, of: server, challenge: challenge, at: now)
        case .doubt:
            selector.doubt()
        case .answered(let url, let challenge, let answer):
            if let handshake = selector.handshake(with: url, challenge: challenge) {
                return hear(answer, to: handshake, at: now)
            }
            return hearForDraft(answer, from: url, challenge: challenge)
        case .draft(let event):
            return handleDraft(event)
        case .neighbourhood(let hosts):
            networkHost = hosts.first
        case .signOut:
            return signOut.begin().map { [.perform($0)] } ?? []
        case .finished(let step):
            return signOut.finish(step).map { [.perform($0)] } ?? []
        }
        return []
    }

    private mutating func enterAny() -> [Effect] {
        if list.servers.isEmpty, let own { _ = list.add(own, id: nil) }
        return (list.current ?? list.servers.first).map { enter($0.number) } ?? selector.reset()
    }

    private mutating func hear(
        _ answer: Handshake.Answer, to handshake: Handshake, at now: Timestamp
    ) -> [Effect] {
        switch handshake.judge(answer) {
        case .failure(let problem):
            return selector.fail(handshake, with: problem)
        case .success(let id):
            let number = list.currentNumber
            guard list.current?.key == nil else { return selector.succeed(handshake, at: now) }
            // Not even a first password goes to another server, and none gets at what is stored by claiming an id.
            guard list.current?.id == id || (list.current?.id == nil && list.server(withID: id) == nil) else {
                return selector.fail(handshake, with: .anotherServer)
            }
            list[number]?.id = id
            return selector.succeed(handshake, at: now)
        }
    }
}
