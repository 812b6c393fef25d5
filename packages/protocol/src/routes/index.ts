export * from "../http.ts";
