/** The address of a worker's script; see vite.config.ts. */
declare module "*?chunk" {
  const url: string;
  export default url;
}
