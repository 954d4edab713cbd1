"""The API, as its OpenAPI document describes it."""

import re

from jsonschema import Draft202012Validator


class Contract:
    """Calls operations by name, and holds every reply against the OpenAPI document."""

    def __init__(self, client):
        self.client = client
        self.document = client.get("/api/v1/openapi.json").json()
        self.operations = {
            operation["operationId"]: (method.upper(), path, operation)
            for path, methods in self.document["paths"].items()
            for method, operation in methods.items()
        }
        self.succeeded = set()
        # Stricter than the document, which leaves room for later fields: none may be undocumented now.
        schemas = self.document["components"]["schemas"]
        self.strict = {name: schema | {"unevaluatedProperties": False} for name, schema in schemas.items()}

    def check(self, value, content):
        Draft202012Validator(content["schema"] | {"components": {"schemas": self.strict}}).validate(value)
        return value

    def call(self, name, status=200, body=None, headers=None, **parameters):
        method, path, operation = self.operations[name]
        assert set(parameters) <= {parameter["name"] for parameter in operation["parameters"]}
        url = re.sub(r"\{(\w+)}", lambda place: parameters.pop(place[1]), path)
        reply = self.client.request(method, url, params=parameters, json=body, headers=headers)
        assert reply.status_code == status, reply.text

        described = operation["responses"][str(status)]
        content = described.get("content", {})
        if status < 300:
            self.succeeded.add(name)
            if body:
                self.check(body, operation["requestBody"]["content"]["application/json"])
        if "schema" not in content.get("application/json", {}):
            kind = reply.headers.get("content-type", "")
            assert not content or {kind, kind.split("/")[0] + "/*"} & set(content)
            return reply.content
        assert reply.headers["content-type"] == "application/json"
        value = self.check(reply.json(), content["application/json"])
        assert status < 400 or value["error"]["code"] in described["description"].split(", ")
        return value
