// Writes the OpenAPI document that is kept under version control.
import { writeFile } from "node:fs/promises";
import { openApiDocument } from "../src/openapi.ts";

await writeFile(
  new URL("../openapi.json", import.meta.url),
  `${JSON.stringify(openApiDocument(), null, 2)}\n`,
);
