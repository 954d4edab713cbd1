import EarshotModel
import TestSupport
import Testing

@testable import EarshotCore

/// Two tabs on a phone that rings, is unplugged and loses files, where all news takes a while to arrive.
@Suite struct SimulationTests {
    /// An audio output: what is really happening, whatever the core believes.
    struct Output {
        var load: AudioLoad?
        var next: AudioLoad?
        var isPaused = true
        var hasData = false
        var position: Milliseconds = 0

        var isSounding: Bool { load != nil && !isPaused && hasData }
    }

    struct Tab {
        var listener = Listener()
        var output = Output()
        /// News that is on its way to the core, in order.
        var post: [Player.Event] = []
        /// Whether the listener's last word on this tab was to play.
        var mayPlay = false
        /// The output's, which outlasts its loads.
        var speed = 100
    }

    struct World {
        var random: Seeded
        var tabs = [Tab(), Tab()]
        var now: Timestamp = 1_000_000
        var outputs = 1000
        var occurrences: Set<String> = []

        init(_ seeded: Seeded) throws {
            random = seeded
            for tab in tabs.indices {
                try send(
                    .launch(
                        seed: Int64(tab), decoders: Decoders(formats: [.mp3]), canSetVolume: random.chance(50)
                    ), to: tab)
                try send(.player(.focus(.outputs(outputs))), to: tab)
            }
        }

        mutating func send(_ event: Listener.Event, to tab: Int) throws {
            let before = tabs[tab].listener.player.queue
            for effect in tabs[tab].listener.handle(event, at: now) {
                switch effect {
                case .player(.audio(let command)): perform(command, in: tab)
                case .player(.claim(let claim)): tabs[1 - tab].post.append(.focus(.claimed(claim)))
                case .player(.prepareFade(let item, let start)):
                    tabs[tab].post.append(.fadeIsReady(item.id, start: start))
                default: break
                }
            }
            let player = tabs[tab].listener.player
            let ids = player.queue.entries.map(\.id)
            try #require(player.view.item == player.queue.current?.item && Set(ids).count == ids.count)
            switch event {
            case .outline, .undo, .redo:
                break
            default:
                try #require(
                    Set(ids).isSuperset(of: before.entries.map(\.id)), "only removing shortens the queue")
                try #require(
                    ids.starts(with: before.entries[..<before.position].map(\.id)), "the past stays as it was"
                )
            }
        }

        mutating func report(_ report: AudioReport, from tab: Int) {
            if let load = tabs[tab].output.load { tabs[tab].post.append(.report(report, about: load.token)) }
        }

        mutating func perform(_ command: AudioCommand, in tab: Int) {
            switch command {
            case .load(let load, let position):
                tabs[tab].output = Output(load: load, position: position)
                if load.fadeStart != nil { occurrences.insert("a server's fade") }
            case .setNext(let load):
                tabs[tab].output.next = load
            case .play where tabs[tab].output.isPaused:
                tabs[tab].output.isPaused = false
                report(tabs[tab].output.hasData ? .playing : .waiting, from: tab)
            case .pause where !tabs[tab].output.isPaused:
                tabs[tab].output.isPaused = true
                report(.paused, from: tab)
            case .seek(let position):
                tabs[tab].output.position = position
            case .setSpeed(let percent):
                tabs[tab].speed = percent
            case .prime, .play, .pause, .setVolume:
                break
            }
        }

        /// The listener does something.
        mutating func tap(in tab: Int) throws {
            let queue = tabs[tab].listener.player.queue
            let album = [Item].album(random.pick(["a", "b", "c"]))
            let entry = queue.entries.isEmpty ? .example : random.pick(queue.entries).id
            let episode = Item.episode(random.pick(["talk", "chat"]))
            let row = QueueOutline.Key(entry: entry, isGroup: random.chance(30))
            switch random.number(0...9) {
            case 0...3:
                let event: Player.Event = random.pick([
                    .playList(album, index: random.number(0...2)), .shuffleList(album), .jump(to: entry),
                    .play,
                    .play, .togglePlay, .next, .previous, .playList([episode], index: 0),
                    .playFrom(episode, Cue(start: 30_000, isExact: true)),
                ])
                tabs[tab].mayPlay = true
                try send(.player(event), to: tab)
            case 4:
                tabs[tab].mayPlay = false
                try send(.player(.pause), to: tab)
            case 5, 6:
                let event: Player.Event = random.pick([
                    .seek(to: 165_000), .skip(1), .toggleShuffle, .cycleRepeat, .sleep(afterMinutes: 1),
                    .sleepAfterTrack, .sleepAfterAlbum, .stayAwake,
                    .configureSpeech(SpeechSettings(speed: 150)),
                ])
                try send(.player(event), to: tab)
            default:
                let event: Listener.Event = random.pick([
                    .addToQueue(album, subject: ""), .playNext([album[0]], subject: ""),
                    .outline(.remove(row)),
                    .outline(.drop(row, above: random.number(0...9))), .undo, .redo,
                ])
                if case .undo = event { tabs[tab].mayPlay = true }
                if case .redo = event { tabs[tab].mayPlay = true }
                try send(event, to: tab)
            }
        }

        /// The output does something by itself.
        mutating func play(in tab: Int) {
            let output = tabs[tab].output
            guard output.load != nil else { return }
            switch random.number(0...9) {
            case 0:
                report(.failed(random.pick([.missing, .undecodable, .offline])), from: tab)
                tabs[tab].output = Output()
            case 1 where output.isSounding:
                tabs[tab].output.hasData = false
                report(.waiting, from: tab)
            case 2, 3:
                guard output.isSounding else { fallthrough }
                if output.next == nil { report(.finished, from: tab) }
                tabs[tab].output = Output(load: output.next, isPaused: output.next == nil)
                report(.tookOver, from: tab)
            default:
                tabs[tab].output.hasData = true
                if !output.isPaused, !output.hasData { report(.playing, from: tab) }
                guard output.isSounding else { return }
                now += 3000
                tabs[tab].output.position += 3000
                report(.progressed(to: output.position + 3000), from: tab)
            }
        }

        mutating func deliver(to tab: Int) throws {
            if !tabs[tab].post.isEmpty { try send(.player(tabs[tab].post.removeFirst()), to: tab) }
        }

        mutating func unplug() {
            outputs -= 1
            for tab in tabs.indices {
                perform(.pause, in: tab)
                tabs[tab].post.append(.focus(.outputs(outputs)))
                tabs[tab].mayPlay = false
            }
        }

        /// Says so to each tab, before or after the pause that it causes.
        mutating func interrupt() {
            for tab in tabs.indices {
                let saysSoFirst = random.chance(50)
                if saysSoFirst { tabs[tab].post.append(.focus(.interruptionBegan)) }
                perform(.pause, in: tab)
                if !saysSoFirst { tabs[tab].post.append(.focus(.interruptionBegan)) }
            }
        }

        mutating func endInterruption() {
            for tab in tabs.indices { tabs[tab].post.append(.focus(.interruptionEnded)) }
        }

        /// Lets all news arrive. What is shown must then be true.
        mutating func settle() throws {
            while let tab = tabs.firstIndex(where: { !$0.post.isEmpty }) { try deliver(to: tab) }
            for tab in tabs {
                let view = tab.listener.player.view
                let output = tab.output
                try #require(
                    (view.status == .playing) == output.isSounding, "it shows playing exactly when it is")
                try #require(view.status.wantsSound == !output.isPaused)
                try #require(tab.mayPlay || output.isPaused, "nothing starts by itself")
                guard !output.isPaused else { continue }
                try #require(view.item == output.load?.item, "what is shown is what is heard")
                if view.sleep == .off {
                    // The output goes on by itself, except to speech, from speech, or to the middle of a track.
                    let queue = tab.listener.player.queue
                    let place = tab.listener.player.place
                    let needsCore =
                        [queue.current, queue.following].contains { $0?.item.is(.spoken) == true }
                        || queue.following?.id == place?.interrupted?.entry
                    try #require(output.next?.item == (needsCore ? nil : queue.following?.item))
                }
                try #require(tab.speed == (view.item?.is(.spoken) == true ? view.speech.speed : 100))
            }
            try #require(tabs.count { !$0.output.isPaused } <= 1, "two tabs never play at once")
        }

        /// A whole call, with nothing else going on, leaves things as they were.
        mutating func takeCall() throws {
            try settle()
            guard tabs.allSatisfy({ $0.listener.player.view.sleep == .off }) else { return }
            endInterruption()
            try settle()
            let before = tabs.map(\.output.isPaused)
            interrupt()
            try settle()
            try #require(tabs.allSatisfy { $0.output.isPaused })
            now += 60_000
            endInterruption()
            try settle()
            try #require(tabs.map(\.output.isPaused) == before)
            if before.contains(false) { occurrences.insert("resuming") }
        }

        mutating func loseFile(in tab: Int) throws {
            try settle()
            let player = tabs[tab].listener.player
            guard tabs[tab].output.isSounding, player.view.sleep == .off, player.view.failure == nil,
                let next = player.queue.upcoming.first
            else { return }
            report(.failed(.missing), from: tab)
            try settle()
            try #require(
                tabs[tab].listener.player.failure
                    == PlaybackFailure(title: player.view.item?.title ?? "", fault: .missing))
            try #require(tabs[tab].listener.player.queue.current == next && !tabs[tab].output.isPaused)
            occurrences.insert("skipping")
        }

        mutating func step() throws {
            let tab = random.chance(75) ? 0 : 1
            now += random.pick([0, 0, 20, 400])
            switch random.number(0...99) {
            case 0..<25: try tap(in: tab)
            case 25..<55: play(in: tab)
            case 55..<80: try deliver(to: tab)
            case 80..<88: try settle()
            case 88..<90: unplug()
            case 90..<92: interrupt()
            case 92..<94: endInterruption()
            case 94..<96: try takeCall()
            case 96..<98: try loseFile(in: tab)
            default:
                now += 40_000
                try send(.woke, to: tab)
            }
        }
    }

    @Test func whatIsShownIsAlwaysTrue() async {
        var occurrences: Set<String> = []
        await simulate(seeds: 1...repetitions(usually: 2000, thoroughly: 10_000)) { random in
            var world = try World(random)
            for _ in 0..<60 { try world.step() }
            try world.settle()
            occurrences.formUnion(world.occurrences)
        }
        #expect(occurrences == ["a server's fade", "resuming", "skipping"])
    }
}
