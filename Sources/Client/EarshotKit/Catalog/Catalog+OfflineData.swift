extension Catalog {
    /// Saves what the core wants kept with a download. Returns the covers that it shows.
    func save(_ data: OfflineData) async throws -> [ArtworkID?] {
        for resource in data.required { try await save(resource) }
        for resource in data.optional {
            do {
                try await save(resource)
            } catch is APIError {
                continue
            }
        }
        return data.optional.map { cover(of: $0) }
    }

    private func save(_ resource: OfflineData.Resource) async throws {
        switch resource {
        case .allArtists: try await saveIfOutdated(.artists)
        case .allAlbums: try await saveIfOutdated(.allAlbums)
        case .allSeries: try await saveIfOutdated(.allSeries)
        case .artist(let artist): try await saveIfOutdated(.artist(artist))
        case .albumsOf(let artist): try await saveIfOutdated(.albums(of: artist))
        case .album(let album): try await saveIfOutdated(.album(album))
        case .tracks(let album): try await saveIfOutdated(.tracks(of: album))
        case .searchKeys(let item): try await saveIfOutdated(.searchKeys(of: item))
        case .lyrics(let item): try await saveIfOutdated(.lyrics(of: item))
        case .transcript(let item): try await saveIfOutdated(.transcript(of: item))
        case .episode(let item): try await saveIfOutdated(.episode(item))
        case .showNotes(let item): try await saveIfOutdated(.showNotes(of: item))
        }
    }

    private func cover(of resource: OfflineData.Resource) -> ArtworkID? {
        switch resource {
        case .artist(let artist): saved(.artist(artist))?.artwork
        case .album(let album): saved(.album(album))?.artwork
        default: nil
        }
    }
}
