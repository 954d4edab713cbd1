#if !hasFeature(Embedded)
    // A later server may send a case that is unknown here. Each of these only explains a code or an English text
    // beside it, so the rest of the reply still holds. Synthesised decoders call these in place of the generic method.
    extension KeyedDecodingContainer {
        public func decodeIfPresent(_: FailureCause.Type, forKey key: Key) throws -> FailureCause? {
            decodeIfKnown(forKey: key)
        }

        public func decodeIfPresent(
            _: QueryProblem.Detail.Type, forKey key: Key
        ) throws -> QueryProblem.Detail? {
            decodeIfKnown(forKey: key)
        }

        private func decodeIfKnown<Value: Decodable>(forKey key: Key) -> Value? {
            try? decodeIfPresent(Value.self, forKey: key)
        }
    }
#endif
