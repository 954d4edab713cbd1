import EarshotAPI
import EarshotModel
import Writing

/// What a listener does with an episode in the making.
extension Studio {
    public func edit(_ id: ItemID, with edit: DraftEdit, for user: UserID) async throws -> Draft {
        let (stored, inputs) = try await parts.database.read { db in
            try (DraftTable(db: db).production(id, of: user), DraftTable(db: db).inputs(of: id))
        }
        try stored.expect(revision: edit.revision)
        // Checking claims takes too long to hold up every other write for.
        let edited = try await parts.workshop.threads.run {
            var production = stored
            try production.apply(edit, with: Evidence(inputs.material, topic: inputs.brief.topic))
            return production
        }
        return try await change(id, of: user) { production in
            try production.expect(revision: edit.revision)
            production = edited
        }
    }

    public func approve(_ id: ItemID, as approval: Approval, for user: UserID) async throws -> Draft {
        let seen = try await draft(id, of: user)
        let hosts =
            seen.status.state == .askingAboutVoices
            ? try await parts.workshop.voices.makeDo(
                for: seen.recipe.hosts, in: seen.recipe.language ?? .en, from: parts.toolkit().voiceSources)
            : nil
        return try await change(id, of: user) { production in
            try production.expect(revision: approval.revision)
            try production.approve()
            if let hosts { production.draft.recipe.hosts = hosts }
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
        await crew.stop(id)
        return draft
    }

    /// With its audio, if it has any.
    public func delete(_ id: ItemID, for user: UserID) async throws {
        let isOwn = try await parts.database.read {
            try $0.exists("draft WHERE id = \(id) AND user_id = \(user)")
        }
        try await parts.podcasts.remove(id, of: user) { db in
            for production in try DraftTable(db: db).productions(where: "id = \(id) AND user_id = \(user)")
            where production.hasCostNothing {
                try Ledger(db: db, user: user).giveBack(for: production)
            }
            try DraftTable(db: db).remove(id, of: user)
        }
        if isOwn { await crew.stop(id) }
        parts.announceDrafts(of: user)
    }

    /// Credits follow the state: they are reserved while there is work to do, and come back if it is called off in time.
    private func change(
        _ id: ItemID, of user: UserID, _ change: @escaping @Sendable (inout Production) throws -> Void
    ) async throws -> Draft {
        try await write(for: user) { drafts, till in
            var production = try drafts.production(id, of: user)
            try change(&production)
            if production.state == .waiting { try till?.reserve(for: production) }
            if production.state == .cancelled, production.hasCostNothing {
                try Ledger(db: drafts.db, user: user).giveBack(for: production)
            }
            try drafts.save(production)
            return production
        }
    }
}

extension Production {
    /// Whether no language model has written any of it.
    fileprivate var hasCostNothing: Bool { draft.model == nil }
}
