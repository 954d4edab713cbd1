import EarshotBridge
import EarshotModel

/// The core as a Wasm module. It has no work of its own: the page calls the exports below.
@main
enum EarshotWasm {
    static func main() {}
}

#if arch(wasm32)
    // Wasm has one thread.
    nonisolated(unsafe) private var bridge = ListenerBridge(folding: SearchFolding(using: transformInHost))
    /// For a service worker, which has an instance of its own.
    nonisolated(unsafe) private var readerBridge = ReaderBridge()
    nonisolated(unsafe) private var directoryBridge = DirectoryBridge()
    nonisolated(unsafe) private var draftBridge = DraftBridge()
    /// Holds first an event, then the reply to it.
    nonisolated(unsafe) private var buffer = UnsafeMutableBufferPointer<UInt8>(start: nil, count: 0)

    /// Makes room for an event of `length` bytes, and says where to write it.
    @_expose(wasm, "reserve") @_cdecl("reserve")
    public func reserve(length: Int32) -> UnsafeMutablePointer<UInt8>? {
        buffer.deallocate()
        buffer = .allocate(capacity: Int(length))
        return buffer.baseAddress
    }

    /// Handles the event that was written, and returns the length of the reply.
    @_expose(wasm, "dispatch") @_cdecl("dispatch")
    public func dispatch() -> Int32 {
        answer(bridge.dispatch(Array(buffer)))
    }

    /// The same for an event of the range reader.
    @_expose(wasm, "dispatchToReader") @_cdecl("dispatchToReader")
    public func dispatchToReader() -> Int32 {
        answer(readerBridge.dispatch(Array(buffer)))
    }

    /// The same for an event of the directory of servers.
    @_expose(wasm, "dispatchToDirectory") @_cdecl("dispatchToDirectory")
    public func dispatchToDirectory() -> Int32 {
        answer(directoryBridge.dispatch(Array(buffer)))
    }

    /// The same for an event of a draft's editor.
    @_expose(wasm, "dispatchToDraft") @_cdecl("dispatchToDraft")
    public func dispatchToDraft() -> Int32 {
        answer(draftBridge.dispatch(Array(buffer)))
    }

    /// The same for a question about a list or the rules of a smart playlist.
    @_expose(wasm, "dispatchToQuery") @_cdecl("dispatchToQuery")
    public func dispatchToQuery() -> Int32 {
        answer(QueryBridge.dispatch(Array(buffer)))
    }

    /// Says where the reply is.
    @_expose(wasm, "reply") @_cdecl("reply")
    public func reply() -> UnsafeMutablePointer<UInt8>? {
        buffer.baseAddress
    }

    /// The host reads the text as it reads a reply, and writes the result as it writes an event.
    @_extern(wasm, module: "host", name: "transformText") @_extern(c)
    private func transformText(_ transform: Int32, _ length: Int32)

    @Sendable private func transformInHost(_ text: String, _ transform: SearchFolding.Transform) -> String {
        transformText(transform.rawValue, answer(Array(text.utf8)))
        return String(decoding: buffer, as: UTF8.self)
    }

    private func answer(_ reply: [UInt8]) -> Int32 {
        _ = reserve(length: Int32(reply.count))
        _ = buffer.initialize(fromContentsOf: reply)
        return Int32(reply.count)
    }
#endif
