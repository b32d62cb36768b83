//! The OpenAPI document, with schemas that come from the Rust types.

use std::sync::Arc;

use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use crate::api::{MAX_BATCH, Problem};

/// What the document says of one route and method.
#[derive(Default)]
pub struct Operation {
    pub(super) path: String,
    method: &'static str,
    value: Value,
    parameters: Vec<Value>,
    schemas: Map<String, Value>,
    /// The schema of its body, in full.
    body: Value,
    is_in_batches: bool,
    pub(super) ignores_unknown_parameters: bool,
}

impl Operation {
    pub(super) fn get(path: &str) -> Self {
        let mut operation = Self { path: path.into(), method: "get", ..Self::default() };
        let content = json!({ "application/problem+json": { "schema": operation.reference::<Problem>() } });
        operation.value["responses"] = json!({
            "200": { "description": "It did its job." },
            "default": { "description": "It did not. `code` says why.", "content": content },
        });
        operation
    }

    pub(super) fn post(path: &str) -> Self {
        let schema = json!({ "type": "string", "minLength": 1, "maxLength": 255 });
        let parameters = vec![parameter("header", "Idempotency-Key", &schema, false)];
        Self { method: "post", parameters, ..Self::get(path) }
    }

    pub fn named(&mut self, id: &str, summary: &str) -> &mut Self {
        (self.value["operationId"], self.value["summary"]) = (id.into(), summary.into());
        self
    }

    /// Its body can also be an element of a batch.
    pub fn in_batches(&mut self) -> &mut Self {
        self.is_in_batches = true;
        self
    }

    /// Registers a type's schema, with those that it refers to.
    fn reference<T: ToSchema>(&mut self) -> Value {
        let mut schemas = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut schemas);
        self.schemas.extend(schemas.into_iter().map(|(name, schema)| (name, json!(schema))));
        json!({ "$ref": format!("#/components/schemas/{}", T::name()) })
    }

    /// Each field of the type is a parameter. An optional one is left out, so its schema loses `null`.
    pub fn query<T: ToSchema>(&mut self) {
        self.reference::<T>();
        let fields = self.schemas.remove(T::name().as_ref()).unwrap_or_default();
        for (name, schema) in fields["properties"].as_object().into_iter().flatten() {
            let is_value = |choice: &&Value| **choice != "null" && choice["type"] != "null";
            let choice = |key: &str| schema[key].as_array()?.iter().find(is_value).cloned();
            let mut plain = choice("oneOf").unwrap_or_else(|| schema.clone());
            if let Some(kind) = choice("type") {
                plain["type"] = kind;
            }
            let is_required = fields["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
            self.parameters.push(parameter("query", name, &plain, is_required));
        }
    }

    /// The only names that a query may hold, or `None` if it may hold any.
    pub(super) fn query_parameters(&self) -> Option<Arc<[String]>> {
        let in_query = self.parameters.iter().filter(|parameter| parameter["in"] == "query");
        let names = in_query.filter_map(|parameter| Some(parameter["name"].as_str()?.to_owned()));
        (!self.ignores_unknown_parameters).then(|| names.collect())
    }

    pub fn body<T: ToSchema>(&mut self) {
        self.body = json!(T::schema());
        let schema = self.reference::<T>();
        self.set_body(&schema, self.body.get("required").is_some());
    }

    /// Its body is the bytes of a file.
    pub(super) fn file_body(&mut self) {
        self.value["requestBody"] =
            json!({ "required": true, "content": { "application/octet-stream": {} } });
    }

    pub fn batch_body(&mut self) {
        let commands = json!({ "type": "array", "maxItems": MAX_BATCH, "items": { "$ref": "#/components/schemas/Command" } });
        let schema = json!({
            "type": "object", "required": ["commands"], "additionalProperties": false, "properties": { "commands": commands },
        });
        self.set_body(&schema, true);
    }

    fn set_body(&mut self, schema: &Value, is_required: bool) {
        self.value["requestBody"] =
            json!({ "required": is_required, "content": { "application/json": { "schema": schema } } });
    }

    pub fn answer<T: ToSchema>(&mut self) -> &mut Self {
        self.value["responses"]["200"]["content"]["application/json"]["schema"] = self.reference::<T>();
        self
    }

    pub fn text(&mut self, media_type: &str) {
        self.value["responses"]["200"]["content"][media_type]["schema"] = json!({ "type": "string" });
    }

    /// An answer that has no schema.
    pub fn file(&mut self, media_type: &str) {
        self.value["responses"]["200"]["content"][media_type] = json!({});
    }

    /// Its answer is 201, and 200 only for a replay.
    pub fn creates(&mut self) {
        let responses = &mut self.value["responses"];
        responses["201"] = responses["200"].clone();
        responses["200"]["description"] = "The idempotency key had been used for this before.".into();
    }

    pub(super) fn without_token(&mut self) -> &mut Self {
        self.value["security"] = json!([]);
        self
    }

    fn variable(&self) -> Option<&str> {
        self.path.split('/').find_map(|part| part.strip_prefix('{')?.strip_suffix('}'))
    }

    /// Its body, with what the route and the headers would have said.
    fn as_batch_element(&self) -> Value {
        let mut element = self.body.clone();
        element["properties"]["command"] = json!({ "const": self.value["operationId"] });
        element["properties"]["idempotency_key"] = json!({ "type": "string" });
        let mut required = element["required"].as_array().cloned().unwrap_or_default();
        required.push("command".into());
        if self.variable().is_some() {
            element["properties"]["id"] = json!({ "$ref": "#/components/schemas/RequestId" });
            required.push("id".into());
        }
        element["required"] = required.into();
        element
    }
}

fn parameter(place: &str, name: &str, schema: &Value, is_required: bool) -> Value {
    json!({ "name": name, "in": place, "required": is_required, "schema": schema })
}

pub fn document(operations: Vec<Operation>) -> String {
    let commands = operations.iter().filter(|operation| operation.is_in_batches);
    let commands = Vec::from_iter(commands.map(Operation::as_batch_element));
    let (mut paths, mut schemas) = (Value::Null, Map::new());
    for mut operation in operations {
        let segment = json!({ "type": "string", "minLength": 1 });
        let variable = operation.variable().map(|name| parameter("path", name, &segment, true));
        operation.value["parameters"] = operation.parameters.into_iter().chain(variable).collect();
        paths[operation.path][operation.method] = operation.value;
        schemas.extend(operation.schemas);
    }
    schemas.insert("Command".into(), json!({ "oneOf": commands }));
    let document = json!({
        "openapi": "3.1.0",
        "info": { "title": "Countersign", "version": env!("CARGO_PKG_VERSION"), "description": env!("CARGO_PKG_DESCRIPTION") },
        "security": [{ "token": [] }],
        "paths": paths,
        "components": { "schemas": schemas, "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } } },
    });
    document.to_string()
}
