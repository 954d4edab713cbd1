import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

/// A server as a handshake sees it.
private struct SimulatedServer: Equatable {
    let id: String
    var secret: String

    init(_ id: String) {
        self.id = id
        secret = "secret of \(id)"
    }

    var key: ServerKey { ServerKey(id: "k", secret: secret) }

    func answer(_ handshake: Handshake) -> Handshake.Answer {
        .health(
            app: "Earshot", id: id,
            proof: HMAC.of(Array(handshake.challenge.utf8), key: Array(secret.utf8)).hex)
    }
}

/// A directory on a network whose hosts the test moves about.
private struct SimulatedClient {
    var directory = ServerDirectory()
    var network = ["home": SimulatedServer("A")]
    var now: Timestamp = 0
    var saved: ServerList?
    private var count: Int64 = 0

    /// Signed in to A, which it came from.
    init() {
        send(.launch(nil, own: "http://home/"))
        _ = reach()
        send(.signedIn(server: 1, SimulatedServer("A").key))
    }

    mutating func challenge() -> String {
        count += 1
        return "c\(count)"
    }

    /// Answers each handshake at once, and returns the other effects.
    @discardableResult
    mutating func send(_ event: ServerDirectory.Event) -> [ServerDirectory.Effect] {
        directory.handle(event, at: now).flatMap { effect -> [ServerDirectory.Effect] in
            if case .save(let list) = effect { saved = list }
            guard case .ask(let handshake) = effect else { return [effect] }
            let answer = network[handshake.address.host]?.answer(handshake) ?? .silence
            return send(.answered(url: handshake.url, challenge: handshake.challenge, answer))
        }
    }

    mutating func reach(_ server: Int = 1) -> String? {
        for case .grant(_, let address) in send(.need(0, server: server, challenge: challenge())) {
            return address.host
        }
        return nil
    }

    mutating func submit(_ text: String, for server: Int? = nil) {
        send(.draft(.open(server: server, isAway: server != nil)))
        send(.draft(.edit(.link(text))))
        send(.draft(.submit(challenge: challenge())))
    }
}

@Suite struct ServerDirectoryTests {
    @Test(arguments: [
        (Handshake.Answer.silence, ConnectionProblem.unreachable), (.distrust, .certificate),
        (.other(status: 200), .notEarshot), (.other(status: 502), .unreachable),
        (.health(app: "Other", id: "A", proof: nil), .notEarshot),
        (.health(app: "Earshot", id: "A.its-challenge", proof: nil), .notEarshot),
        (.health(app: "Earshot", id: "A/user", proof: nil), .notEarshot),
        (.health(app: "Earshot", id: "A", proof: nil), .anotherServer),
    ])
    func eachKindOfAnswerHasItsOwnProblem(answer: Handshake.Answer, problem: ConnectionProblem) throws {
        let handshake = Handshake(
            address: try #require(ServerAddress("nas")), challenge: "c", key: SimulatedServer("A").key)
        #expect(handshake.judge(answer) == .failure(problem))
    }

    @Test func whicheverAddressProvesItselfIsUsed() {
        var phone = SimulatedClient()
        phone.submit("http://away", for: 1)
        #expect(phone.reach() == "home")

        phone.network = ["home": SimulatedServer("cafe"), "away": SimulatedServer("A")]
        phone.send(.doubt)
        #expect(!phone.directory.isProven)
        #expect(phone.reach() == "away")

        phone.network["away"] = nil
        phone.now += AddressSelector.proofLifetime
        #expect(phone.reach() == nil && phone.directory.failure?.problem == .anotherServer)
    }

    @Test func aKnownServerAtANewAddressIsJoinedOnlyWithProofAndConsent() {
        var phone = SimulatedClient()
        var impostor = SimulatedServer("A")
        impostor.secret = "guess"
        phone.network["fake"] = impostor
        phone.network["away"] = SimulatedServer("A")
        phone.submit("http://fake")
        #expect(phone.directory.draft?.failure?.problem == .anotherServer)

        phone.submit("http://away")
        #expect(phone.directory.draft?.stage == .recognised && phone.directory.list.current?.away == nil)
        phone.send(.draft(.submit(challenge: "again")))
        #expect(phone.directory.list.servers.map(\.away?.host) == ["away"])
    }

    @Test func aFirstPasswordIsNotSentToAnotherServerUnlessThatIsChosen() {
        var phone = SimulatedClient()
        phone.network["other"] = SimulatedServer("B")
        phone.submit("http://other")
        phone.network["other"] = SimulatedServer("C")
        #expect(phone.reach(2) == nil && phone.directory.failure?.problem == .anotherServer)

        phone.submit("http://other")
        #expect(phone.reach(2) == "other" && phone.directory.list.servers.map(\.id) == ["A", "C"])
    }

    @Test func serversAreSwitchedWhileOneIsDownAndAreKeptBetweenLaunches() throws {
        var phone = SimulatedClient()
        phone.network = ["other": SimulatedServer("B")]
        phone.submit("http://other")
        #expect(phone.directory.list.current?.id == "B" && phone.reach(2) == "other")
        #expect(phone.reach(1) == nil)

        var relaunched = ServerDirectory()
        let list = try ServerList(json: try #require(phone.saved).json)
        #expect(relaunched.handle(.launch(list, own: "http://home/"), at: 0) == [.enter(pairingCode: nil)])
        #expect(relaunched.list == phone.directory.list)

        phone.send(.forget(server: 2))
        phone.send(.forget(server: 1))
        #expect(phone.directory.list.servers.map(\.number) == [3] && phone.directory.address?.host == "home")
    }

    @Test func signingOutKeepsItsOrderWhateverIsReportedTwiceOrEarly() {
        var phone = SimulatedClient()
        var steps = phone.send(.signOut) + phone.send(.signOut) + phone.send(.finished(.clearToken))
        for step in SignOut.Step.allCases {
            steps += phone.send(.finished(step)) + phone.send(.finished(step))
        }
        #expect(
            steps
                == [.stopPlayback, .tellServer, .clearToken, .eraseDevice].map(ServerDirectory.Effect.perform)
        )
    }

    @Test func anotherDeviceIsNotSentToLoopback() {
        var directory = ServerDirectory()
        _ = directory.handle(.launch(nil, own: "http://localhost:8765/"), at: 0)
        _ = directory.handle(.neighbourhood(hosts: ["192.168.1.20"]), at: 0)
        #expect(directory.sharedAddress?.link == "earshot://server?scheme=http&host=192.168.1.20&port=8765")
    }

    /// Answers come late, out of order, twice, and replayed from other challenges.
    @Test(arguments: 1...200)
    func noRequestIsGrantedAnAddressAtWhichItsServerHasNotAnswered(seed: Int) {
        var random = Seeded(seed)
        var phone = SimulatedClient()
        phone.network["other"] = SimulatedServer("B")
        phone.submit("http://away", for: 1)
        phone.submit("http://other")
        phone.send(.signedIn(server: 2, SimulatedServer("B").key))

        var asked: [Handshake] = []
        var waiting: [RequestToken: Int] = [:]
        var lastGenuine: (server: Int, host: String, time: Timestamp)?
        func take(_ event: ServerDirectory.Event) {
            for effect in phone.directory.handle(event, at: phone.now) {
                switch effect {
                case .ask(let handshake): asked.append(handshake)
                case .refuse(let token): #expect(waiting.removeValue(forKey: token) != nil)
                case .grant(let token, let address):
                    #expect(waiting.removeValue(forKey: token) == lastGenuine?.server)
                    #expect(address.host == lastGenuine?.host)
                    #expect(phone.now - (lastGenuine?.time ?? 0) < AddressSelector.proofLifetime)
                default: break
                }
            }
        }
        for token in RequestToken(1)...80 {
            phone.now += Int64(random.pick([0, 0, 500, 3000, 70_000]))
            switch random.number(0...9) {
            case 0: take(.choose(server: random.number(1...2)))
            case 1: take(.doubt)
            case 2...5:
                waiting[token] = random.number(1...2)
                take(.need(token, server: waiting[token] ?? 0, challenge: phone.challenge()))
            default:
                guard !asked.isEmpty else { continue }
                let handshake = random.pick(asked.suffix(4))
                let number = random.number(1...2)
                let signed = random.chance(80) ? handshake : random.pick(asked)
                let isAwaited = phone.directory.selector.handshake(
                    with: handshake.url, challenge: handshake.challenge)
                if isAwaited != nil, number == phone.directory.list.currentNumber,
                    signed.challenge == handshake.challenge
                {
                    lastGenuine = (number, handshake.address.host, phone.now)
                }
                let answer = SimulatedServer(number == 1 ? "A" : "B").answer(signed)
                take(.answered(url: handshake.url, challenge: handshake.challenge, answer))
            }
        }
        for handshake in asked {
            take(.answered(url: handshake.url, challenge: handshake.challenge, .silence))
        }
        #expect(waiting.isEmpty)
    }
}
