import EarshotAPI
import EarshotModel

/// What a listener does with an episode in the making.
extension Studio {
    public func edit(_ id: ItemID, with edit: DraftEdit, for user: UserID) async throws -> Draft {
        let stored = try await dependencies.database.read { try DraftTable(db: $0).draftRecord(id, of: user) }
        try stored.expect(revision: edit.revision)
        guard edit != DraftEdit(of: stored.draft) else { return stored.draft }
        guard stored.stage != .reading else {
            throw APIError(.sourcesNotReadYet)
        }
        let evidence = try await evidenceCache.evidence(of: id) {
            let (input, material) = try await dependencies.database.read {
                try DraftTable(db: $0).inputs(of: id)
            }
            return try await dependencies.localTools.threads.run { Evidence(material, topic: input.topic) }
        }
        // Checking claims takes too long to hold up every other write for.
        let edited = try await dependencies.localTools.threads.run {
            var draftRecord = stored
            try draftRecord.apply(edit, with: evidence)
            return draftRecord
        }
        return try await change(id, of: user) { draftRecord in
            try draftRecord.expect(revision: edit.revision)
            draftRecord = edited
        }
    }

    public func approve(_ id: ItemID, as approval: Approval, for user: UserID) async throws -> Draft {
        let seen = try await draft(id, of: user)
        let hosts =
            seen.status.state == .askingAboutVoices
            ? try await dependencies.localTools.voices.substitutingBasicVoices(
                for: seen.recipe.hosts, in: seen.recipe.language ?? .en,
                from: dependencies.services().voiceSources)
            : nil
        return try await change(id, of: user) { draftRecord in
            try draftRecord.expect(revision: approval.revision)
            try draftRecord.approve()
            if let hosts { draftRecord.draft.recipe.hosts = hosts }
        }
    }

    public func rewrite(_ section: SectionID, of id: ItemID, for user: UserID) async throws -> Draft {
        try await change(id, of: user) { try $0.rewrite(section) }
    }

    public func resume(_ id: ItemID, as resumption: Resumption, for user: UserID) async throws -> Draft {
        try await change(id, of: user) { $0.resume(resumption) }
    }

    public func cancel(_ id: ItemID, for user: UserID) async throws -> Draft {
        let draft = try await change(id, of: user) { $0.cancel() }
        await scheduler.stop(id)
        return draft
    }

    public func revert(_ id: ItemID, for user: UserID) async throws -> Draft {
        try await change(id, of: user) { try $0.revert() }
    }

    /// With its audio, if it has any.
    public func delete(_ id: ItemID, for user: UserID) async throws {
        let input = try await dependencies.database.read { try DraftTable(db: $0).input(of: id, by: user) }
        try await dependencies.podcasts.remove(id, of: user) { db in
            for draftRecord in try DraftTable(db: db).productions(where: "id = \(id) AND user_id = \(user)")
            where draftRecord.hasCostNothing {
                try CreditLedger(db: db, user: user).giveBack(for: draftRecord)
            }
            try DraftTable(db: db).remove(id, of: user)
        }
        if let input {
            await scheduler.stop(id)
            try await uploads.remove(usedBy: input)
        }
        dependencies.announceDrafts(of: user)
    }

    /// Calls off the work of a user who is about to be removed.
    public func deleteDrafts(of user: UserID) async throws {
        for draft in try await drafts(of: user) { try await delete(draft.id, for: user) }
    }

    /// Credits follow the state: they are reserved while there is work to do, and come back if it is called off in time.
    private func change(
        _ id: ItemID, of user: UserID, _ change: @escaping @Sendable (inout DraftRecord) throws -> Void
    ) async throws -> Draft {
        try await write(for: user) { drafts, till in
            var draftRecord = try drafts.draftRecord(id, of: user)
            try change(&draftRecord)
            if draftRecord.state == .waiting { try till?.reserve(for: draftRecord) }
            if (draftRecord.state == .cancelled && draftRecord.hasCostNothing) || draftRecord.state == .ready
            {
                try CreditLedger(db: drafts.db, user: user).giveBack(for: draftRecord)
            }
            try drafts.save(draftRecord)
            return draftRecord
        }
    }
}
