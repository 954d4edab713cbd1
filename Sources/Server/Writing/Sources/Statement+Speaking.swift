import Text

extension Evidence.Statement {
    /// Whether it is a whole sentence that makes sense to someone who cannot see the page.
    var isSpeakable: Bool {
        guard (1500...32_000).contains(time), !keys.isEmpty, text.first?.isLowercase == false,
            !text.isQuestion,
            text.last.map(".!。！\"”’)）」".contains) == true
        else { return false }
        let symbols = text.count(where: "{}<>=_\\|^*#@[]/".contains)
        let letters = text.unicodeScalars.count { $0.script != nil }
        return symbols <= 2 && letters * 2 > text.unicodeScalars.count && !Self.pointer.occurs(in: text)
    }

    /// Whether it leans on the sentence before it.
    var isDependent: Bool { Self.backReference.occurs(in: text) }

    private static let pointer = Pattern(
        #"(?i)\b(?:see (?:also|below|above|section|chapter|page|the)|(?:figure|fig\.|table) \d|click|as follows|"#
            + #"(?:shown|described|listed|discussed) (?:below|above|in (?:section|chapter))|all rights reserved|"#
            + #"this (?:page|section|chapter|document|manual)|the (?:following|next section))|https?://|©|"#
            + #"如[上下]?[图表]|[见上下][图表]|如下|点击"#)

    private static let backReference = Pattern(
        #"^(?:(?:It|Its|They|Their|He|His|She|Her|This|That|These|Those|Such|Both|But|And|So|Then|Thus|However|"#
            + #"Therefore|Also|Instead|Otherwise|Hence|Here|Likewise|Similarly|Finally|Yet|For example|For instance|"#
            + #"In other words|In (?:this|that) case|As a result|The (?:latter|former))\b|"#
            + #"它|他|她|这|這|那|其|此|该|該|因此|所以|但|然而|不过|不過|而|同时|同時|于是|於是|例如|比如)"#)
}
