export { CODES, type ProblemCode } from "@gridplay/protocol";
