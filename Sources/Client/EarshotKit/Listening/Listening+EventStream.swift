// Performing the effects of the core's `EventStream`.

extension Listening {
    func perform(_ effect: EventStream.Effect) {
        switch effect {
        case .open: tasks.start(.events, readStream)
        case .close: tasks.cancel(.events)
        case .refresh(let data): refresh(data)
        }
    }

    private func readStream() async throws {
        var ending = EventStream.Event.unreachable
        do {
            let events = try await client.events()
            try Task.checkCancellation()
            ending = .dropped
            send(.eventStream(.opened))
            for try await event in events { send(.eventStream(.received(event.kind))) }
        } catch let refusal as APIError where refusal.code == .signInNeeded {
            needsSignIn = true
            ending = .signedOut
        } catch {
            // How far it had come says all that the core needs to know.
        }
        try Task.checkCancellation()
        send(.eventStream(ending))
    }
}
