export { ROUTE_GROUPS } from "@gridplay/protocol";
