import Foundation

extension OpenFile {
    /// All of its bytes, which the system reads as they are used, and can drop again. Nothing may shorten the file
    /// meanwhile.
    public func mapped() throws(FileError) -> Data {
        let size = Int(stamp.size)
        guard size > 0 else { return Data() }
        guard let start = withDescriptor({ mmap(nil, size, PROT_READ, MAP_PRIVATE, $0, 0) }),
            start != MAP_FAILED
        else {
            throw FileError("read", path)
        }
        return Data(bytesNoCopy: start, count: size, deallocator: .unmap)
    }
}
