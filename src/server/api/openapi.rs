//! Builds the OpenAPI document beside the router, with schemas that come from the Rust types.

use std::sync::Arc;

use axum::{Router, routing::MethodRouter};
use serde_json::{Map, Value, json};
use utoipa::ToSchema;

use super::Problem;
use crate::{MAX_BATCH, server::App};

/// What the document says of one route and method.
pub struct Operation {
    method: &'static str,
    value: Value,
    schemas: Map<String, Value>,
    /// The schema of its body, in full.
    body: Value,
    is_in_batches: bool,
}

impl Operation {
    pub fn get(name: &str, summary: &str) -> Self {
        let value = json!({ "operationId": name, "summary": summary, "parameters": [] });
        let mut operation =
            Self { method: "get", value, schemas: Map::new(), body: Value::Null, is_in_batches: false };
        let content = json!({ "application/problem+json": { "schema": operation.reference::<Problem>() } });
        operation.value["responses"] = json!({
            "200": { "description": "It did its job." },
            "default": { "description": "It did not. `code` says why.", "content": content },
        });
        operation
    }

    pub fn post(name: &str, summary: &str) -> Self {
        let mut operation = Self { method: "post", ..Self::get(name, summary) };
        operation.add_parameter(
            "header",
            "Idempotency-Key",
            &json!({ "type": "string", "minLength": 1, "maxLength": 255 }),
            false,
        );
        operation
    }

    /// Registers a type's schema, with those that it refers to.
    fn reference<T: ToSchema>(&mut self) -> Value {
        let mut schemas = vec![(T::name().into_owned(), T::schema())];
        T::schemas(&mut schemas);
        self.schemas.extend(schemas.into_iter().map(|(name, schema)| (name, json!(schema))));
        json!({ "$ref": format!("#/components/schemas/{}", T::name()) })
    }

    fn add_parameter(&mut self, place: &str, name: &str, schema: &Value, is_required: bool) {
        let parameter = json!({ "name": name, "in": place, "required": is_required, "schema": schema });
        self.value["parameters"].as_array_mut().into_iter().for_each(|list| list.push(parameter.clone()));
    }

    /// Each field of the type is a parameter. One that is not wanted is left out, and never `null`.
    pub fn query<T: ToSchema>(mut self) -> Self {
        self.reference::<T>();
        let fields = self.schemas.remove(T::name().as_ref()).unwrap_or_default();
        for (name, schema) in fields["properties"].as_object().into_iter().flatten() {
            let is_value = |choice: &&Value| **choice != "null" && choice["type"] != "null";
            let choice =
                |key: &str| schema[key].as_array().and_then(|choices| choices.iter().find(is_value)).cloned();
            let mut plain = choice("oneOf").unwrap_or_else(|| schema.clone());
            choice("type").into_iter().for_each(|kind| plain["type"] = kind);
            let is_required = fields["required"].as_array().is_some_and(|names| names.contains(&json!(name)));
            self.add_parameter("query", name, &plain, is_required);
        }
        self
    }

    pub fn body<T: ToSchema>(mut self) -> Self {
        let schema = self.reference::<T>();
        self.body = json!(T::schema());
        self.with_body(&schema)
    }

    pub fn batch_body(self) -> Self {
        let commands = json!({ "type": "array", "maxItems": MAX_BATCH, "items": { "$ref": "#/components/schemas/Command" } });
        self.with_body(&json!({
            "type": "object", "required": ["commands"], "additionalProperties": false, "properties": { "commands": commands },
        }))
    }

    fn with_body(mut self, schema: &Value) -> Self {
        let required = self.body.is_null() || self.body.get("required").is_some();
        self.value["requestBody"] =
            json!({ "required": required, "content": { "application/json": { "schema": schema } } });
        self
    }

    pub fn in_batches(self) -> Self {
        Self { is_in_batches: true, ..self }
    }

    pub fn answer<T: ToSchema>(mut self) -> Self {
        self.value["responses"]["200"]["content"]["application/json"]["schema"] = self.reference::<T>();
        self
    }

    pub fn text(mut self, media_type: &str) -> Self {
        self.value["responses"]["200"]["content"][media_type]["schema"] = json!({ "type": "string" });
        self
    }

    /// An answer that has no schema.
    pub fn file(mut self, media_type: &str) -> Self {
        self.value["responses"]["200"]["content"][media_type] = json!({});
        self
    }

    /// Its answer is 201, and 200 only for a replay.
    pub fn creates(mut self) -> Self {
        self.value["responses"]["201"] = self.value["responses"]["200"].clone();
        self.value["responses"]["200"]["description"] =
            "The idempotency key had been used for this before.".into();
        self
    }

    pub fn open_to_all(mut self) -> Self {
        self.value["security"] = json!([]);
        self
    }

    /// Its body, with what the route and the headers would have said.
    fn as_batch_element(&self, takes_id: bool) -> Value {
        let mut element = self.body.clone();
        element["properties"]["command"] = json!({ "const": self.value["operationId"] });
        element["properties"]["idempotency_key"] = json!({ "type": "string" });
        let mut required = element["required"].as_array().cloned().unwrap_or_default();
        required.push("command".into());
        if takes_id {
            element["properties"]["id"] = json!({ "$ref": "#/components/schemas/RequestId" });
            required.push("id".into());
        }
        element["required"] = required.into();
        element
    }
}

#[derive(Default)]
pub struct Api {
    router: Router<Arc<App>>,
    paths: Value,
    schemas: Map<String, Value>,
    commands: Vec<Value>,
}

impl Api {
    pub fn route(mut self, path: &str, handler: MethodRouter<Arc<App>>, mut operation: Operation) -> Self {
        let variable = path.split('/').find_map(|part| part.strip_prefix('{')?.strip_suffix('}'));
        variable.inspect(|name| {
            operation.add_parameter("path", name, &json!({ "type": "string", "minLength": 1 }), true)
        });
        self.commands.extend(operation.is_in_batches.then(|| operation.as_batch_element(variable.is_some())));
        self.paths[path][operation.method] = operation.value;
        self.schemas.extend(operation.schemas);
        Self { router: self.router.route(path, handler), ..self }
    }

    /// The router, and the document as JSON.
    pub fn finish(mut self) -> (Router<Arc<App>>, String) {
        self.schemas.insert("Command".into(), json!({ "oneOf": self.commands }));
        let document = json!({
            "openapi": "3.1.0",
            "info": { "title": "Countersign", "version": env!("CARGO_PKG_VERSION"), "description": env!("CARGO_PKG_DESCRIPTION") },
            "security": [{ "token": [] }],
            "paths": self.paths,
            "components": { "schemas": self.schemas, "securitySchemes": { "token": { "type": "http", "scheme": "bearer" } } },
        });
        (self.router, document.to_string())
    }
}
