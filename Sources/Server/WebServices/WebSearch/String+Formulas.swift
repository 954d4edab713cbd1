import EarshotAPI
import Text

extension String {
    /// An extract gives a formula as one indented symbol a line, then its TeX, and then a line of spaces.
    private static let formula = Pattern(
        #"\n((?: {2,}+(?!\{\\\w+style)[^\n]{0,200}+\n){0,5000}+) *\{\\\w+style ?([^\n]*)\}(?:\n +(?=\n))*\n?"#
    )
    private static let longestReadFormula = 40

    /// Puts each formula of a Wikipedia extract back into its sentence. One that cannot be read aloud is only named.
    func withFormulasInLine(in language: Language) -> String {
        guard holds("style") else { return self }
        return replacing(Self.formula) { parts in
            let symbols = parts[1].trimmedLines.filter { !$0.isEmpty }
            let tex = parts[2].filter { !"{}".contains($0) }
            if !tex.contains("\\"), tex.count <= Self.longestReadFormula { return tex }
            let hasStructure = [
                "^", "_", "\\frac", "\\tfrac", "\\dfrac", "\\over", "\\sqrt", "\\begin", "\\binom",
            ]
            .contains(where: tex.holds)
            let isReadable = !hasStructure && (1...Self.longestReadFormula).contains(symbols.joined().count)
            return isReadable ? symbols.joined(separator: " ") : language == .zh ? "（公式）" : "(formula)"
        }
    }
}
