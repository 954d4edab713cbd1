import EarshotAPI
import EarshotModel
import Foundation

/// News of an episode, for a listener who is not looking.
public struct PushNotice: Sendable {
    /// In Unicode scalars, which keeps any title within what a push service carries.
    private static let titleLengthLimit = 200

    let topic: PushTopic
    private let episode: ItemID
    private let title: String
    private let unheardCount: Int

    public init(_ topic: PushTopic, about episode: ItemID, titled title: String, unheardCount: Int) {
        self.topic = topic
        self.episode = episode
        self.title = String(title.unicodeScalars.prefix(Self.titleLengthLimit))
        self.unheardCount = unheardCount
    }

    /// What the app's service worker shows, and where a tap on it leads.
    func payload(in language: Language) throws -> [UInt8] {
        struct Payload: Encodable {
            let title: String
            let body: String
            /// For a language that `body` does not come in.
            let topic: PushTopic
            let tag: ItemID
            let route: String
            let unheard: Int
        }
        let body =
            switch (topic, language) {
            case (.ready, .en): "Ready to play."
            case (.review, .en): "Ready for review."
            case (.failed, .en): "Episode failed. Tap for details."
            case (.ready, .zh): "单集制作完成，可以收听了。"
            case (.review, .zh): "单集待审阅。"
            case (.failed, .zh): "制作失败，点击查看原因。"
            }
        let route = topic == .ready ? "#/episode/\(episode)" : "#/create/\(episode)"
        let payload = Payload(
            title: title, body: body, topic: topic, tag: episode, route: route, unheard: unheardCount)
        return Array(try JSONEncoder().encode(payload))
    }
}
