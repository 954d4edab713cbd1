import Glibc

/// libarchive reads and writes names as UTF-8 only if the thread's locale is. glibc has C.UTF-8 built in.
func withUnicodeLocale<Value>(_ body: () throws -> Value) rethrows -> Value {
    guard let unicode = newlocale(1 << LC_CTYPE, "C.UTF-8", nil) else { return try body() }
    let former = uselocale(unicode)
    defer {
        uselocale(former)
        freelocale(unicode)
    }
    return try body()
}
