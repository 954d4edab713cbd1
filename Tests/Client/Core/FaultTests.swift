import EarshotCore
import EarshotModel
import Testing

@Suite struct FaultTests {
    @Test(arguments: [
        (ErrorCode.fileMissing, Fault.missing), (.audioChanged, .changed),
        (.rangeNotSatisfiable, .undecodable),
        (.withheld, .withheld), (.serviceDown, .upstream), (.serverFault, .server), (.signInNeeded, .server),
    ])
    func aRefusalSaysWhatIsWrongWithTheItem(code: ErrorCode, fault: Fault) {
        #expect(Fault(code: code) == fault)
    }
}
