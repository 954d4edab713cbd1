import Text

extension Evidence.Statement {
    /// Whether it is a whole sentence that makes sense to someone who cannot see the page.
    var isSpeakable: Bool {
        guard time >= 1500, !isEndless, !keys.isEmpty, text.first?.isLowercase == false,
            !text.isQuestion,
            text.last.map(".!。！\"”’)）」".contains) == true
        else { return false }
        let symbols = text.count(where: "{}<>=_\\|^*#@[]/".contains)
        let letters = text.unicodeScalars.count { $0.script != nil }
        return symbols <= 2 && letters * 2 > text.unicodeScalars.count && !Self.pointer.occurs(in: text)
    }

    /// Whether it is too long to be a sentence, like a list or text without punctuation.
    var isEndless: Bool { time > 32_000 }

    /// From 1 for plain prose down towards 0: long sentences, asides and codes are easier to read than to hear.
    var ease: Double {
        let snags = Self.snag.matches(in: text).count + (time > 20_000 ? 3 : 0)
        return 1 / (1 + Double(snags) / 4)
    }

    /// Whether it leans on the sentence before it.
    var isDependent: Bool { Self.backReference.occurs(in: text) }

    /// What it defines, as "A bore is a wave…" and "鱼嘴是一道…" do, with the verb that it uses.
    var definition: (term: String, verb: String)? {
        guard !isDependent, let match = Self.defining.firstMatch(in: text) else { return nil }
        return (match[1] + match[3], match[2])
    }

    private static let snag = Pattern(#"[(（/]|\d\.\d|[A-Za-z]\d|\b[A-Z]{3,}\b"#)

    private static let defining = Pattern(
        #"^(?:((?:[\p{L}-]+ ){0,3}?[\p{L}-]+) (is(?= an? )|are(?= (?!\w+(?:ed|ly|en)\b)))|"#
            + #"([\p{Han}A-Za-z --[的也就都还只不]]{2,12}?) ?是(?=一[^些样]|指|[^，。]{2,20}的\p{Han}{2,4}[，。]))"#)

    private static let pointer = Pattern(
        #"(?i)\b(?:see (?:also|below|above|section|chapter|page|the)|(?:figure|fig\.|table) \d|click|as follows|"#
            + #"(?:shown|described|listed|discussed) (?:below|above|in (?:section|chapter))|all rights reserved|"#
            + #"this (?:page|section|chapter|document|manual)|the (?:following|next section))|https?://|©|\w@\w|"#
            + #"\b(?:detail|explained|noted) (?:below|above)|\bcopyright (?:\(c\) )?\d|permission is granted|"#
            + #"如[上下]?[图表]|[见上下][图表]|如下|点击|参见|请查看|本文档"#)

    private static let backReference = Pattern(
        #"^(?:(?:It|Its|They|Their|He|His|She|Her|This|That|These|Those|Such|Both|But|And|So|Then|Thus|However|"#
            + #"Therefore|Also|Instead|Otherwise|Hence|Here|Likewise|Similarly|Finally|Yet|For example|For instance|"#
            + #"In other words|In (?:this|that) case|As a result|The (?:latter|former))\b|"#
            + #"它|他|她|这|這|那|其|此|该|該|因此|所以|但|然而|不过|不過|而|同时|同時|于是|於是|例如|比如)|"#
            + #"^(?:[^,:]{1,80},|Note that) (?:this|these|it|they)\b|\blike (?:this|that)\.$"#)
}
