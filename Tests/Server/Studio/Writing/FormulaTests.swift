import Testing

@testable import WebServices

@Suite struct FormulaTests {
    /// As an extract has it.
    static func formula(_ symbols: [String], tex: String) -> String {
        "\n  \n    \n      \n" + symbols.map { "        \($0)\n" }.joined()
            + "      \n    \n    {\\displaystyle \(tex)}\n  \n"
    }

    @Test(arguments: [
        (["E", "=", "m", "c", "2"], "E=mc^{2}", "E=mc^2"), (["π"], #"\pi "#, "π"),
        (["a", "b"], #"{\frac {a}{b}}"#, "(formula)"),
    ])
    func aFormulaStaysInItsSentence(symbols: [String], tex: String, shown: String) {
        let extract = "We know that \(Self.formula(symbols, tex: tex)) is true.\n\n== History ==\nIt is old."
        #expect(
            extract.withFormulasInLine(in: .en)
                == "We know that \(shown) is true.\n\n== History ==\nIt is old.")
    }
}
