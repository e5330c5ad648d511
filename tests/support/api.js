// A client of the HTTP API. Every answer is held to the OpenAPI document that the server itself gives.
import assert from "node:assert/strict";
import Ajv from "ajv/dist/2020.js";

export const ROOT_PATH = "/api/v1/";

/** The document allows members that it does not name, for later servers. This one must send none. */
function closed(schema, schemas) {
  if (schema.$ref) return closed(schemas[schema.$ref.split("/").at(-1)], schemas);
  const close = (part) => closed(part, schemas);
  if (schema.allOf) {
    const parts = schema.allOf.map(close);
    const properties = Object.assign({}, ...parts.map((part) => part.properties));
    return { ...parts[0], properties, required: [...new Set(parts.flatMap((part) => part.required))] };
  }
  const { properties, items, anyOf, oneOf } = schema;
  // A phrase holds phrases.
  const members = Object.entries(properties ?? {}).map(([key, part]) => [
    key,
    key === "phrase" || close(part),
  ]);
  return {
    ...(properties && { additionalProperties: false }),
    ...schema,
    ...(properties && { properties: Object.fromEntries(members) }),
    ...(items && { items: close(items) }),
    ...(anyOf && { anyOf: anyOf.map(close) }),
    ...(oneOf && { oneOf: oneOf.map(close) }),
  };
}

export async function openApi(server) {
  const description = await (await fetch(new URL(`${ROOT_PATH}openapi.json`, server.url))).json();
  const { responses, schemas } = description.components;
  const ajv = new Ajv({ allowUnionTypes: true });
  const checks = new Map();
  const fits = (path, template) =>
    new RegExp(`^${template.replaceAll(".", "\\.").replace(/\{\w+\}/, "[^/]+")}$`).test(path);

  /** `address` may be a `next`, or is taken from the API's root. */
  async function get(address, headers = {}) {
    const url = new URL(address, new URL(ROOT_PATH, server.url));
    const response = await fetch(url, { headers });
    const template = Object.keys(description.paths).findLast((each) => fits(url.pathname, each));
    assert.ok(template, `${url.pathname} is not described`);
    const promised = description.paths[template].get.responses;
    const own = promised[response.status] ?? (response.status >= 500 && promised.default);
    assert.ok(own, `${template} is not said to answer ${response.status}`);
    const type = response.headers.get("content-type").split(";")[0];
    const { schema } = (own.$ref ? responses[own.$ref.split("/").at(-1)] : own).content[type];
    if (!checks.has(schema)) checks.set(schema, ajv.compile(closed(schema, schemas)));
    const body = await (type === "application/json" ? response.json() : response.text());
    const check = checks.get(schema);
    assert.ok(check(body), `${address}: ${JSON.stringify(check.errors)} in ${JSON.stringify(body)}`);
    assert.equal(response.headers.get("access-control-allow-origin"), "*");
    return { status: response.status, headers: response.headers, body };
  }

  /** The member `key` of each page. */
  async function pages(address, key) {
    const { body } = await get(address);
    return [body[key], ...(body.next ? await pages(body.next, key) : [])];
  }

  return { description, get, pages };
}
