// The routes of the OpenAPI document, each with a valid request made from its schemas.
const document = require('../../contracts/openapi.json');

const isIdField = (name) => /(^|_)ids?$/.test(name);

const BY_FORMAT = { date: '2026-03-02', 'date-time': '2026-03-02T08:00:00+08:00' };

function resolved(node) {
  if (!node?.$ref) return node;
  const [, ...steps] = node.$ref.split('/');
  return steps.reduce((parent, step) => parent[step], document);
}

/** The least value that a schema takes. `valueOf(name, isRequired)` may give the value of any field. */
function exampleOf(node, valueOf) {
  const schema = resolved(node);
  const [alternative] = schema.oneOf ?? schema.anyOf ?? schema.allOf ?? [];
  if (alternative) return exampleOf(alternative, valueOf);
  if (schema.enum) return schema.enum[0];

  switch (schema.type) {
    case 'object':
      return fieldsOf(Object.entries(schema.properties ?? {}), schema.required ?? [], valueOf);
    case 'array':
      return [exampleOf(schema.items, valueOf)];
    case 'integer':
    case 'number':
      return schema.minimum ?? 1;
    case 'boolean':
      return true;
    default:
      return BY_FORMAT[schema.format] ?? 'x'.repeat(schema.minLength ?? 1);
  }
}

function fieldsOf(fields, required, valueOf) {
  const values = fields.map(([name, schema]) => [
    name,
    valueOf(name, required.includes(name)) ??
      (required.includes(name) ? exampleOf(schema, valueOf) : undefined),
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

class Route {
  constructor(method, path, operation) {
    Object.assign(this, { method: method.toUpperCase(), path, operation });
    this.name = `${this.method} ${path}`;
    this.isPublic = operation.security?.length === 0;
    this.isStream = 'text/event-stream' in (operation.responses[200]?.content ?? {});
  }

  /** The arguments of `Student.send`. */
  request(valueOf) {
    const path = this.path.replace(/\{(\w+)\}/g, (_match, name) => valueOf(name, true) ?? 'x');
    const parameters = this.operation.parameters.filter((parameter) => parameter.in === 'query');
    const required = parameters.filter((one) => one.required).map(({ name }) => name);
    const fields = parameters.map(({ name, schema }) => [name, schema]);
    const query = new URLSearchParams(fieldsOf(fields, required, valueOf));

    const json = this.operation.requestBody?.content['application/json'];
    const file = this.operation.requestBody && Buffer.from('x');
    return [this.method, `${path}?${query}`, json ? exampleOf(json.schema, valueOf) : file];
  }
}

const routes = Object.entries(document.paths).flatMap(([path, item]) =>
  Object.entries(item).map(([method, operation]) => new Route(method, path, operation)),
);

module.exports = { isIdField, routes };
