//! Builds the routes and their OpenAPI description together, from the types of the handlers, so that the two
//! cannot differ.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{FromRequestParts, Path, Query, Request, State},
    http::{Method, StatusCode},
    routing::{MethodFilter, get, on},
};
use schemars::{JsonSchema, SchemaGenerator, generate::SchemaSettings};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{
    App, Problem, api,
    body::{self, RequestBody, ResponseBody},
};

/// What a handler gets of a request.
pub struct Call<Q = NoQuery, B = ()> {
    /// The path's `{id}`, where it has one.
    pub id: String,
    pub query: Q,
    pub body: B,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NoQuery {}

pub struct Routes {
    router: Router<Arc<App>>,
    paths: Value,
    /// A field with a default is optional in a request, but always there in a response. So requests are written
    /// out in place, and only responses have named schemas.
    requests: SchemaGenerator,
    responses: SchemaGenerator,
}

impl Routes {
    pub fn new() -> Self {
        let settings = SchemaSettings::draft2020_12().with(|settings| {
            settings.definitions_path = "/components/schemas".into();
            settings.meta_schema = None;
        });
        Self {
            router: Router::new(),
            paths: json!({}),
            requests: settings.clone().with(|settings| settings.inline_subschemas = true).into_generator(),
            responses: settings.for_serialize().into_generator(),
        }
    }

    /// `route` is a method and a path. The handler's name is the operation's id.
    pub fn add<Q, B, R, F, H>(mut self, route: &str, handler: H, summary: &str) -> Self
    where
        Q: DeserializeOwned + JsonSchema + Send + 'static,
        B: RequestBody,
        R: ResponseBody + 'static,
        F: Future<Output = Result<R, Problem>> + Send + 'static,
        H: Fn(Arc<App>, Call<Q, B>) -> F + Copy + Send + Sync + 'static,
    {
        let (method, path) = route.split_once(' ').expect("a route is a method and a path");
        let mut operation = json!({
            "operationId": std::any::type_name::<H>().rsplit("::").next(),
            "summary": summary,
            "parameters": self.parameters::<Q>(path),
            "responses": {
                R::STATUS.as_str(): {"description": R::STATUS.canonical_reason(), "content": R::content(&mut self.responses)},
                "default": {"description": "Refused", "content": <Json<Problem> as ResponseBody>::content(&mut self.responses)},
            },
        });
        if let Some(content) = B::content(&mut self.requests) {
            let limit = format!("At most {} MiB.", B::LIMIT >> 20);
            operation["requestBody"] = json!({"required": true, "description": limit, "content": content});
        }
        if !api::needs_token(path) {
            operation["security"] = json!([]);
        }
        self.paths[path][method.to_lowercase()] = operation;

        let filter = method.parse::<Method>().ok().and_then(|method| MethodFilter::try_from(method).ok());
        let answer = move |State(app): State<Arc<App>>, request: Request| async move {
            let _turn = if body::may_be_large(request.body()) { Some(app.large_bodies.acquire().await) } else { None };
            handler(app.clone(), call(request).await?).await
        };
        self.router = self.router.route(path, on(filter.expect("a route starts with a method"), answer));
        self
    }

    fn parameters<Q: JsonSchema>(&mut self, path: &str) -> Vec<Value> {
        let query = Q::json_schema(&mut self.requests).to_value();
        let is_required = |name: &str| query["required"].as_array().is_some_and(|names| names.contains(&name.into()));
        let in_query = query["properties"].as_object().into_iter().flatten().map(|(name, schema)| {
            let description = schema["description"].as_str().unwrap_or_default();
            json!({"name": name, "in": "query", "required": is_required(name), "description": description, "schema": schema})
        });
        let in_path = json!({"name": "id", "in": "path", "required": true, "schema": {"type": "string"}});
        path.contains("{id}").then_some(in_path).into_iter().chain(in_query).collect()
    }

    /// Also serves the description at `path`.
    pub fn finish(mut self, path: &str) -> Router<Arc<App>> {
        let description = json!({
            "openapi": "3.1.0",
            "info": {"title": "reread", "version": env!("CARGO_PKG_VERSION"), "description": env!("CARGO_PKG_DESCRIPTION")},
            "security": [{"token": []}, {}],
            "paths": self.paths,
            "components": {
                "schemas": self.responses.take_definitions(true),
                "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            },
        });
        let wrong_method = async || Problem::new(StatusCode::METHOD_NOT_ALLOWED, "this path does not take that method");
        self.router.route(path, get(Json(description))).method_not_allowed_fallback(wrong_method)
    }
}

async fn call<Q: DeserializeOwned, B: RequestBody>(request: Request) -> Result<Call<Q, B>, Problem> {
    let malformed = |message: String| Problem::new(StatusCode::BAD_REQUEST, message);
    let (mut parts, body) = request.into_parts();
    // PostgreSQL would answer it with an error of its own.
    if parts.uri.path_and_query().is_some_and(|target| target.as_str().contains("%00")) {
        return Err(malformed("the address holds a NUL character".to_owned()));
    }
    let id = Option::<Path<String>>::from_request_parts(&mut parts, &()).await;
    let id = id.map_err(|rejection| malformed(rejection.body_text()))?.map(|Path(id)| id).unwrap_or_default();
    let Query(query) = Query::try_from_uri(&parts.uri).map_err(|rejection| malformed(rejection.body_text()))?;
    Ok(Call { id, query, body: body::read(body).await? })
}
