import type {
  OpenAPIObject,
  OperationObject,
  ParameterObject,
  RequestBodyObject,
  ResponseObject,
  SchemaObject,
  SecuritySchemeObject,
} from "openapi3-ts/oas31";

/* OpenAPI's types, narrowed to what our document has: it refers to schemas, and to nothing else. */

/** A schema, or a reference to one. */
export type Schema = Omit<SchemaObject, `x-${string}`>;

/** One method of one path. */
export interface Operation extends OperationObject {
  parameters: ParameterObject[];
  requestBody?: RequestBodyObject;
  responses: Record<string, ResponseObject & { "x-accept"?: Record<string, string> }>;
}

/** The whole document. */
export interface OpenApiDocument extends OpenAPIObject {
  paths: Record<string, Record<string, Operation>>;
  components: { securitySchemes: Record<string, SecuritySchemeObject>; schemas: Record<string, Schema> };
}
