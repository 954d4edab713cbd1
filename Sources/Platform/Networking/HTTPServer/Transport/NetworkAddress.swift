import Glibc
import SystemSupport

/// This machine's addresses, as text.
public enum NetworkAddress {
    /// Interfaces that lead to containers and virtual machines, which a phone cannot reach.
    private static let virtualInterfaces = ["docker", "br-", "veth", "virbr", "lxc", "lxd", "podman", "cni"]

    /// The IPv4 addresses by which other devices may reach this machine, the likeliest first.
    public static func reachable() -> [String] {
        var list: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&list) == 0, let list else { return [] }
        defer { freeifaddrs(list) }

        let interfaces = sequence(first: list.pointee) { $0.ifa_next?.pointee }.filter { interface in
            let name = String(cString: interface.ifa_name)
            return interface.ifa_addr?.pointee.sa_family == sa_family_t(AF_INET)
                && interface.has(IFF_RUNNING) && !interface.has(IFF_LOOPBACK)
                && !virtualInterfaces.contains { name.hasPrefix($0) }
        }
        // A local network can broadcast, and a VPN's tunnel cannot.
        let ordered =
            interfaces.filter { $0.has(IFF_BROADCAST) } + interfaces.filter { !$0.has(IFF_BROADCAST) }
        return ordered.compactMap { text(of: $0.ifa_addr) }
    }

    /// Every IPv4 and IPv6 address that this machine has now.
    public static func interfaces() -> [InterfaceAddress] {
        var list: UnsafeMutablePointer<ifaddrs>?
        guard getifaddrs(&list) == 0, let list else { return [] }
        defer { freeifaddrs(list) }

        return sequence(first: list.pointee) { $0.ifa_next?.pointee }.compactMap { interface in
            guard let address = interface.ifa_addr, let mask = interface.ifa_netmask,
                [AF_INET, AF_INET6].contains(Int32(address.pointee.sa_family)),
                let maskBytes = IPAddress(socket: mask)?.bytes
            else { return nil }
            let isIPv4 = address.pointee.sa_family == sa_family_t(AF_INET)
            let length = maskBytes.suffix(isIPv4 ? 4 : 16).reduce(0) { $0 + $1.nonzeroBitCount }
            return text(of: address).flatMap { InterfaceAddress($0, prefixLength: length) }
        }
    }

    static func text(of address: UnsafePointer<sockaddr>) -> String? {
        let isIPv4 = address.pointee.sa_family == sa_family_t(AF_INET)
        let length = socklen_t(isIPv4 ? MemoryLayout<sockaddr_in>.size : MemoryLayout<sockaddr_in6>.size)
        return withUnsafeTemporaryAllocation(of: CChar.self, capacity: 64) { buffer in
            guard let start = buffer.baseAddress,
                getnameinfo(address, length, start, socklen_t(buffer.count), nil, 0, NI_NUMERICHOST) == 0
            else { return nil }
            return String(cString: start)
        }
    }
}

extension ifaddrs {
    fileprivate func has(_ flag: Int) -> Bool {
        Int(ifa_flags) & flag != 0
    }
}
