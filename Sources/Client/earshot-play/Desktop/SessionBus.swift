import CSystemd
import Dispatch
import Glibc

/// One object on the desktop's D-Bus, which answers calls and sends signals for as long as the process lives.
@MainActor
public final class SessionBus {
    /// A method that another program has called.
    public struct Call: Sendable {
        public let interface: String
        public let member: String
        public let arguments: [BusValue]
    }

    /// Returns the values of the reply, or `nil` for a call that it does not know.
    public var answer: @MainActor (Call) -> [BusValue]? = { _ in nil }
    private let bus: OpaquePointer
    private let path: String
    private let source: any DispatchSourceRead

    /// Takes the first of the names that is free. `nil` where there is no desktop, as over SSH.
    public init?(names: [String], path: String) {
        var opened: OpaquePointer?
        guard sd_bus_open_user(&opened) >= 0, let bus = opened else { return nil }
        guard names.contains(where: { sd_bus_request_name(bus, $0, 0) >= 0 }) else {
            sd_bus_unref(bus)
            return nil
        }
        self.bus = bus
        self.path = path
        // The source has its own descriptor, since sd-bus closes the first when the bus goes away.
        source = DispatchSource.makeReadSource(fileDescriptor: dup(sd_bus_get_fd(bus)), queue: .main)
        source.setEventHandler { MainActor.assumeIsolated { self.takeCalls() } }
        source.activate()
        // Some may have been read while the name was asked for.
        Task { takeCalls() }
    }

    public func signal(_ member: String, of interface: String, _ values: [BusValue]) {
        var message: OpaquePointer?
        sd_bus_message_new_signal(bus, &message, path, interface, member)
        send(message, with: values)
        Task { takeCalls() }
    }

    private func takeCalls() {
        while true {
            var message: OpaquePointer?
            let status = sd_bus_process(bus, &message)
            defer { sd_bus_message_unref(message) }
            guard status > 0 else { return status < 0 ? source.cancel() : () }
            if let message, sd_bus_message_is_method_call(message, nil, nil) > 0 { reply(to: message) }
        }
    }

    private func reply(to message: OpaquePointer) {
        func text(_ part: UnsafePointer<CChar>?) -> String { part.map { String(cString: $0) } ?? "" }
        let call = Call(
            interface: text(sd_bus_message_get_interface(message)),
            member: text(sd_bus_message_get_member(message)),
            arguments: Array(AnyIterator { BusValue(readingFrom: message) }))
        var reply: OpaquePointer?
        let values = text(sd_bus_message_get_path(message)) == path ? answer(call) : nil
        if values == nil {
            var error = sd_bus_error()
            defer { sd_bus_error_free(&error) }
            sd_bus_error_set(
                &error, "org.freedesktop.DBus.Error.UnknownMethod", "No such method or property.")
            sd_bus_message_new_method_error(message, &reply, &error)
        } else {
            sd_bus_message_new_method_return(message, &reply)
        }
        send(reply, with: values ?? [])
    }

    /// A desktop that has gone away needs no word of it.
    private func send(_ message: OpaquePointer?, with values: [BusValue]) {
        guard let message else { return }
        for value in values { value.append(to: message) }
        sd_bus_send(bus, message, nil)
        sd_bus_message_unref(message)
        sd_bus_flush(bus)
    }
}
