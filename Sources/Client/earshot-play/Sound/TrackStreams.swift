import CMpv
import EarshotKit
import Synchronization

/// The loads that libmpv may open, each under an address of its own, and why any of them is stuck.
final class TrackStreams: Sendable {
    private struct Offer {
        let rendition: RenditionID
        var fault: Fault?
    }

    private static let scheme = "earshot"

    let audio: AudioCache
    private let offers = Mutex<[LoadToken: Offer]>([:])

    init(audio: AudioCache) {
        self.audio = audio
    }

    /// Returns the address to give libmpv.
    func offer(_ load: AudioLoad) -> String {
        offers.withLock { $0[load.token] = Offer(rendition: load.rendition) }
        return "\(Self.scheme)://\(load.token)"
    }

    func withdraw(before token: LoadToken) {
        offers.withLock { $0 = $0.filter { $0.key >= token } }
    }

    /// Why its last read failed, until one succeeds.
    subscript(faultOf token: LoadToken) -> Fault? {
        get { offers.withLock { $0[token]?.fault } }
        set { offers.withLock { $0[token]?.fault = newValue } }
    }

    func register(with handle: OpaquePointer) {
        mpv_stream_cb_add_ro(handle, Self.scheme, Unmanaged.passRetained(self).toOpaque()) {
            streams, address, info in
            guard let streams, let address, let info,
                let stream = Unmanaged<TrackStreams>.fromOpaque(streams).takeUnretainedValue().open(address)
            else { return MPV_ERROR_LOADING_FAILED.rawValue }
            info.pointee = mpv_stream_cb_info(
                cookie: Unmanaged.passRetained(stream).toOpaque(),
                read_fn: { TrackStream.at($0)?.read(into: .init(start: $1, count: Int($2))) ?? -1 },
                seek_fn: { TrackStream.at($0)?.seek(to: $1) ?? -1 },
                size_fn: { TrackStream.at($0)?.length() ?? -1 },
                close_fn: { $0.map { Unmanaged<TrackStream>.fromOpaque($0).release() } ?? () },
                cancel_fn: { TrackStream.at($0)?.cancel() })
            return 0
        }
    }

    private func open(_ address: UnsafePointer<CChar>) -> TrackStream? {
        guard let token = LoadToken(String(cString: address).trimmingPrefix("\(Self.scheme)://")),
            let rendition = offers.withLock({ $0[token]?.rendition })
        else { return nil }
        return TrackStream(rendition, from: audio) { self[faultOf: token] = $0 }
    }
}

extension TrackStream {
    fileprivate static func at(_ cookie: UnsafeMutableRawPointer?) -> TrackStream? {
        cookie.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }
}
