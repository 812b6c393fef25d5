/** Where a server's routes begin. */
export const API_PREFIX = "/api/v1";

/** The header in which a server names the address for links, if there is a better one than the caller has used. */
export const ADDRESS_HEADER = "Gridplay-Address";

/** The media type of a problem document. */
export const PROBLEM_TYPE = "application/problem+json";

/** The longest that a server holds a request for events. */
export const LONGEST_WAIT_SECONDS = 60;

/** The most games on one page of a server's list. */
export const LONGEST_PAGE = 100;
