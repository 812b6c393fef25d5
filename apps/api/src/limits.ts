/** What a server allows. */
export interface Limits {
  /** API requests from one address; 0 for any number. */
  readonly requestsPerMinute: number;
  /** Streams, waits and reviews that can be open at once. */
  readonly waits: number;
  readonly waitsPerPlayer: number;
  /** Holds only while requests are limited too: until then, one address may be a proxy for everybody. */
  readonly waitsPerAddress: number;
  /** How often a quiet stream shows that it is alive. */
  readonly heartbeatSeconds: number;
  /** How long a stream stays open after the end of its game, for a rematch. */
  readonly lingerSeconds: number;
  /** How long a stream waits for a reader who takes nothing. */
  readonly stalledSeconds: number;
}

/** What holds unless a server is given others. */
export const DEFAULT_LIMITS: Limits = {
  requestsPerMinute: 0,
  waits: 5000,
  waitsPerPlayer: 32,
  waitsPerAddress: 256,
  heartbeatSeconds: 15,
  lingerSeconds: 120,
  stalledSeconds: 30,
};
