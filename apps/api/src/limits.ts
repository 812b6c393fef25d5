/** What a server allows. */
export interface Limits {
  /** API requests from any one address; 0 for any number. Without it, only other machines have a limit. */
  readonly requestsPerMinute: number | undefined;
  /** From one address of another machine, while its requests are limited. */
  readonly newPlayersPerHour: number;
  /** The characters that such a visitor's player can keep, and that their address can add in a day. */
  readonly storedPerPlayer: number;
  readonly storedPerAddressAndDay: number;
  /** Streams, waits and reviews that can be open at once. */
  readonly waits: number;
  readonly waitsPerPlayer: number;
  /** For an address whose requests are limited. */
  readonly waitsPerAddress: number;
  /** How often a quiet stream shows that it is alive. */
  readonly heartbeatSeconds: number;
  /** How long a stream stays open after the end of its game, for a rematch. */
  readonly lingerSeconds: number;
  /** How long a stream waits for a reader who takes nothing. */
  readonly stalledSeconds: number;
}

/** Another machine's limit, unless `requestsPerMinute` is given. */
export const VISITOR_REQUESTS_PER_MINUTE = 1200;

/** What holds unless a server is given others. */
export const DEFAULT_LIMITS: Limits = {
  requestsPerMinute: undefined,
  newPlayersPerHour: 500,
  storedPerPlayer: 100_000_000,
  storedPerAddressAndDay: 500_000_000,
  waits: 5000,
  waitsPerPlayer: 32,
  waitsPerAddress: 256,
  heartbeatSeconds: 15,
  lingerSeconds: 120,
  stalledSeconds: 30,
};
