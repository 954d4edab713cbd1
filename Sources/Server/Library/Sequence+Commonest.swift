import EarshotModel

extension Sequence where Element: Hashable {
    /// The earliest, on a tie.
    var commonest: Element? {
        grouped { $0 }.max { $0.count < $1.count }?.first
    }
}
