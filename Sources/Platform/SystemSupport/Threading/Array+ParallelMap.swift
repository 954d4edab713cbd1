extension Array where Element: Sendable {
    /// Like `map`, on every core if there are many. Each core makes its own `State`, such as a cache or a decoder. Blocks.
    public func mapInParallel<State, Value: Sendable>(
        with makeState: @Sendable () -> State, _ transform: @Sendable (Element, State) throws -> Value
    ) throws -> [Value] {
        let shares = indices.inShares(ofAtLeast: 500) { share in
            let state = makeState()
            return Result { try self[share].map { try transform($0, state) } }
        }
        return try shares.flatMap { try $0.get() }
    }

    /// The same for work that needs no state.
    public func mapInParallel<Value: Sendable>(_ transform: @Sendable (Element) -> Value) -> [Value] {
        indices.inShares(ofAtLeast: 500) { self[$0].map(transform) }.flatMap(\.self)
    }
}
