import EarshotAPI
import EarshotModel
import Foundation
import Testing

@Suite struct ErrorReasonTests {
    func decode<Value: Decodable>(_ json: String) throws -> Value {
        try JSONDecoder().decode(Value.self, from: Data(json.utf8))
    }

    @Test func aReasonGivesTheCodeAndTheMessageAndSurvivesEncoding() throws {
        let error = APIError(
            .fetchFailed(host: "example.com", cause: .httpStatus(status: 410, serviceMessage: nil)))
        #expect(error.code == .deadAddress && error.message.contains("example.com (HTTP 410)"))
        #expect(try JSONDecoder().decode(APIError.self, from: JSONEncoder().encode(error)) == error)
    }

    @Test(arguments: ["", #", "reason": {"type": "fromALaterServer"}"#])
    func anErrorWithoutAKnownReasonKeepsItsCodeAndMessage(reason: String) throws {
        let json = #"{"code": "deadAddress", "message": "No."\#(reason)}"#
        #expect(try decode(json) == APIError(.deadAddress, "No."))
    }

    @Test(arguments: ["", #", "cause": {"type": "fromALaterServer"}"#])
    func aTroubleWithoutAKnownCauseStillOpens(cause: String) throws {
        let trouble: Trouble = try decode(
            #"{"kind": "refused", "subject": "x", "detail": "why", "message": "No."\#(cause)}"#)
        #expect(trouble.detail == "why" && trouble.cause == nil)
    }
}
