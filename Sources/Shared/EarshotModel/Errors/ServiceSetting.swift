/// The outside service whose setting is invalid.
public enum ServiceSetting: Equatable, Sendable {
    case writer
    case speechService
    case modelHub
    case paymentLink
    /// One with the same name in every language, such as MusicBrainz.
    case service(name: String)
}

#if !hasFeature(Embedded)
    extension ServiceSetting: DecodableUnion {}
#endif
