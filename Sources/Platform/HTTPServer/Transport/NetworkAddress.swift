import Glibc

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
