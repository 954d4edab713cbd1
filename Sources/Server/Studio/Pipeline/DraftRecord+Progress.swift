import EarshotAPI
import EarshotModel

/// Where the work on an episode leads. What the listener can decide is in `DraftRecord+Decisions`.
extension DraftRecord {
    /// A draft whose making kills the process must not do so at every start.
    private static let interruptionLimit = 3

    /// One that is still marked as being worked on was interrupted.
    mutating func claim() {
        interruptions = state == .working ? interruptions + 1 : 0
        state = .working
    }

    /// Throws if the last few tries all ended without finishing a step.
    mutating func begin() throws(Trouble) {
        guard interruptions < Self.interruptionLimit else {
            throw Trouble(.fault, cause: .interrupted(times: interruptions))
        }
        state = .working
        draft.status.trouble = nil
        interruptions = 0
    }

    mutating func finishOutline() {
        planWriting()
        stage = .writing
        if !isUnattended { state = .reviewingOutline }
    }

    mutating func finishScript() {
        stage = .installing
        if !isUnattended { state = .reviewingScript }
    }

    /// Stops until the listener has decided what to do.
    mutating func halt(with trouble: Trouble) {
        state = trouble.kind == .onlyBasicVoices ? .askingAboutVoices : .failed
        draft.status.trouble = trouble
        draft.revision += 1
    }

    mutating func publish(lasting length: Milliseconds) {
        let spoken = speechOrdered
        state = .ready
        draft.status.isPublished = true
        draft.length = length
        draft.revision += 1
        edition = Edition(number: (edition?.number ?? 0) + 1, draft: draft, spoken: spoken)
    }
}
