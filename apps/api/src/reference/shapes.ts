import type { ParameterObject } from "openapi3-ts/oas31";
import { SCHEMAS_AT, type Schema } from "../openapi.ts";
import { type Html, html, joined, prose } from "./html.ts";

/** Longer lists of values are better read where they are explained. */
const MOST_VALUES = 12;

/** A row in a table of fields: an object's, or a parameter. */
type Field = Pick<ParameterObject, "name" | "schema" | "required" | "description">;

/** The name of the schema that this one refers to, if it does. */
export function nameOf({ $ref }: Schema): string | undefined {
  return $ref?.slice(SCHEMAS_AT.length);
}

function fieldsOf({ properties = {}, required = [] }: Schema): Field[] {
  return Object.entries(properties).map(([name, schema]) => {
    return { name, schema, required: required.includes(name), description: schema.description };
  });
}

/** A schema in one line. */
export function typeOf(schema: Schema = {}): Html {
  const { items, minItems, maxItems, minimum, maximum } = schema;
  const name = nameOf(schema);
  const choices = schema.oneOf ?? schema.anyOf;
  const values = schema.const === undefined ? schema.enum : [schema.const];
  if (name !== undefined) return html`<a href="#${name}">${name}</a>`;
  if (choices !== undefined) return joined(choices.map(typeOf), " | ");
  const literals = values?.map((value) => html`<i>${JSON.stringify(value)}</i>`);
  if (literals && literals.length <= MOST_VALUES) return joined(literals, " | ");
  if (items && minItems === 2 && maxItems === 2) return html`[${typeOf(items)}, ${typeOf(items)}]`;
  if (items) return "anyOf" in items ? html`(${typeOf(items)})[]` : html`${typeOf(items)}[]`;
  if (schema.properties !== undefined) {
    const fields = fieldsOf(schema).map(
      (field) => html`${field.name}${!field.required && "?"}: ${typeOf(field.schema)}`,
    );
    return html`{ ${joined(fields, ", ")} }`;
  }
  const range = minimum !== undefined && maximum !== undefined && ` ${minimum}–${maximum}`;
  return html`${[schema.type ?? "anything"].flat().join(" | ")}${range}`;
}

/** An object's fields, with their types and notes. */
export function fieldTable(fields: readonly Field[]): Html {
  const rows = fields.map(
    ({ name, schema, required, description }) => html`<div>
      <dt>${name}${!required && html`<small>optional</small>`}</dt>
      <dd><span class="type">${typeOf(schema)}</span>${description && html`<p>${prose(description)}</p>`}</dd>
    </div>`,
  );
  return html`${rows.length > 0 && html`<dl>${rows}</dl>`}`;
}

/** A schema in full. Each variant of a union stands under the field that tells it from the others. */
export function shapeOf(schema: Schema): Html {
  if (schema.oneOf === undefined) return fieldTable(fieldsOf(schema));
  return html`${schema.oneOf.map((variant) => {
    const [tag, ...fields] = fieldsOf(variant);
    return html`<div class="variant"><b>${tag?.name}: ${tag && typeOf(tag.schema)}</b>${tag?.description && html`<p>${prose(tag.description)}</p>`}${fieldTable(fields)}</div>`;
  })}`;
}
