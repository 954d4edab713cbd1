import CCurl
import Glibc
import SystemSupport

/// One attempt at a request, through libcurl. It blocks, and belongs to one thread.
final class Transfer {
    typealias Sink = (_ bytes: [UInt8], _ offset: Int64) throws -> Void

    private static let redirectLimit = 20
    private static let connectionSeconds = 10
    private static let isStarted = curl_global_init(Int(CURL_GLOBAL_DEFAULT)) == CURLE_OK

    private let fetch: Fetch
    private let userAgent: String
    private let isGuarded: Bool
    private let isEndless: Bool
    private let cancellation: Cancellation

    private var handle: UnsafeMutableRawPointer?
    /// Of every answer so far, the redirects included.
    private var statuses: [Int] = []

    private var sink: Sink?
    private var received: Int64 = 0
    /// Why a callback stopped the transfer.
    private var interruption: (any Error)?
    private var hasRefusedAnAddress = false

    init(
        _ fetch: Fetch, as userAgent: String, isGuarded: Bool, isEndless: Bool = false,
        cancellation: Cancellation
    ) {
        self.fetch = fetch
        self.userAgent = userAgent
        self.isGuarded = isGuarded
        self.isEndless = isEndless
        self.cancellation = cancellation
    }

    /// What is known once the body has begun.
    var answer: Fetched {
        guard let handle else { return Fetched(status: 0, headers: [:]) }
        var answer = Fetched(status: earshot_curl_status(handle), headers: Self.headers(of: handle))
        let redirects = statuses.dropLast().filter { $0 >= 300 }
        if !redirects.isEmpty {
            answer.destination = earshot_curl_destination(handle).flatMap { WebAddress(String(cString: $0)) }?
                .withCredentials(of: fetch.address)
            answer.hasMovedForGood = redirects.allSatisfy { $0 == 301 || $0 == 308 }
        }
        return answer
    }

    /// The body goes to `sink`, piece by piece.
    func perform(into sink: Sink) throws -> Fetched {
        guard Self.isStarted, let curl = curl_easy_init() else {
            throw FetchError.broken("libcurl did not start")
        }
        handle = curl
        defer {
            handle = nil
            curl_easy_cleanup(curl)
        }
        let headers = try headerList()
        defer { curl_slist_free_all(headers) }
        configure(curl)
        earshot_curl_set_pointer(curl, CURLOPT_HTTPHEADER, headers)
        // So SHOUTcast says "HTTP/1.0 200 OK".
        let aliases = curl_slist_append(nil, "ICY 200")
        defer { curl_slist_free_all(aliases) }
        earshot_curl_set_pointer(curl, CURLOPT_HTTP200ALIASES, aliases)

        let code = withoutActuallyEscaping(sink) { sink in
            self.sink = sink
            defer { self.sink = nil }
            return curl_easy_perform(curl)
        }
        guard code == CURLE_OK else { throw interruption ?? failure(code) }
        return answer
    }

    private func headerList() throws -> UnsafeMutablePointer<curl_slist>? {
        // An empty "Expect" keeps libcurl from waiting for leave to send a body.
        let lines = fetch.headers.map { "\($0.key): \($0.value)" } + ["Expect:"]
        guard lines.allSatisfy({ $0.utf8.allSatisfy { $0 >= 0x20 } }) else {
            throw FetchError.broken("a header holds a line break")
        }
        return lines.reduce(nil) { curl_slist_append($0, $1) }
    }

    private func configure(_ curl: UnsafeMutableRawPointer) {
        func set(_ option: CURLoption, _ value: Int) { earshot_curl_set_number(curl, option, value) }
        func set(_ option: CURLoption, _ text: String) { earshot_curl_set_pointer(curl, option, text) }

        set(CURLOPT_URL, fetch.address.whole)
        set(CURLOPT_USERAGENT, userAgent)
        set(CURLOPT_PROTOCOLS_STR, "http,https")
        set(CURLOPT_ACCEPT_ENCODING, "")
        set(CURLOPT_FOLLOWLOCATION, fetch.body == nil ? 1 : 0)
        set(CURLOPT_MAXREDIRS, Self.redirectLimit)
        set(CURLOPT_NOSIGNAL, 1)
        set(CURLOPT_CONNECTTIMEOUT, Self.connectionSeconds)
        if let silence = isEndless ? fetch.timeLimit : fetch.silenceLimit {
            set(CURLOPT_LOW_SPEED_LIMIT, 1)
            set(CURLOPT_LOW_SPEED_TIME, Int(silence / .seconds(1)))
        }
        if !isEndless { set(CURLOPT_TIMEOUT_MS, Int(fetch.timeLimit / .milliseconds(1))) }
        // A proxy would look the host up itself, out of the guard's sight.
        if isGuarded { set(CURLOPT_PROXY, "") }
        if let body = fetch.body {
            set(CURLOPT_POSTFIELDSIZE, body.count)
            earshot_curl_set_pointer(curl, CURLOPT_COPYPOSTFIELDS, body + [0])
        }

        earshot_curl_set_callbacks(
            curl, Unmanaged.passUnretained(self).toOpaque(),
            { bytes, _, count, context in
                Transfer.at(context)?.receive(UnsafeRawBufferPointer(start: bytes, count: count)) ?? 0
            },
            { bytes, _, count, context in
                Transfer.at(context)?.note(headerLine: UnsafeRawBufferPointer(start: bytes, count: count))
                return count
            },
            { context, _, _, _, _ in Transfer.at(context)?.mayGoOn() == true ? 0 : 1 },
            { context, _, address in address.flatMap { Transfer.at(context)?.openSocket(to: $0) } ?? -1 })
    }

    private static func at(_ context: UnsafeMutableRawPointer?) -> Transfer? {
        context.map { Unmanaged<Transfer>.fromOpaque($0).takeUnretainedValue() }
    }

    private func note(headerLine line: UnsafeRawBufferPointer) {
        guard line.starts(with: "HTTP/".utf8) || line.starts(with: "ICY ".utf8), let handle else { return }
        statuses.append(earshot_curl_status(handle))
    }

    private func receive(_ bytes: UnsafeRawBufferPointer) -> Int {
        do {
            guard isEndless || received + Int64(bytes.count) <= fetch.byteLimit else {
                throw FetchError.tooLarge(limit: fetch.byteLimit)
            }
            try sink?(Array(bytes), received)
            received += Int64(bytes.count)
            return bytes.count
        } catch {
            interruption = error
            return 0
        }
    }

    private func mayGoOn() -> Bool {
        do {
            try cancellation.check()
            return true
        } catch {
            interruption = error
            return false
        }
    }

    /// The guard looks at the very address that is dialled, so neither a redirect nor a name that changes its
    /// address gets past it.
    private func openSocket(to address: UnsafeMutablePointer<curl_sockaddr>) -> Int32? {
        guard !isGuarded || IPAddress(socket: earshot_curl_address(address))?.isPublic == true else {
            hasRefusedAnAddress = true
            return nil
        }
        let wanted = address.pointee
        return socket(wanted.family, wanted.socktype | Int32(SOCK_CLOEXEC.rawValue), wanted.protocol)
    }

    private func failure(_ code: CURLcode) -> FetchError {
        switch code {
        case CURLE_COULDNT_CONNECT: hasRefusedAnAddress ? .privateAddress : .refused
        case CURLE_COULDNT_RESOLVE_HOST: .unknownHost
        case CURLE_OPERATION_TIMEDOUT: .timedOut
        case CURLE_PEER_FAILED_VERIFICATION: .untrusted
        default: .broken(String(cString: curl_easy_strerror(code)).lowercased())
        }
    }

    /// Those of the last answer, after any redirects.
    private static func headers(of curl: UnsafeMutableRawPointer) -> [String: String] {
        var fields: [String: String] = [:]
        var header: UnsafeMutablePointer<curl_header>?
        while let next = curl_easy_nextheader(curl, UInt32(CURLH_HEADER), -1, header) {
            fields[String(cString: next.pointee.name).lowercased()] = String(cString: next.pointee.value)
            header = next
        }
        return fields
    }
}
