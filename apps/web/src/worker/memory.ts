/* Only a browser that stores nothing needs this, so it is loaded apart from the rest of the host. */
export { MemoryStore } from "@gridplay/host";
