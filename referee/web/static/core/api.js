// HTTP requests to the referee's public API.

const REQUEST_TIMEOUT_MS = 20_000;
const RETRYABLE_STATUSES = [408, 429];

/** The request got no usable response. Every route is stateless, so it is safe to send it again. */
export class NetworkError extends Error {}

/** The server rejected the request. The message is the server's explanation. */
export class ApiError extends Error {
  /** @param {Record<string, any>} problem  The problem details of the response. */
  constructor(problem) {
    const details = problem.errors?.slice(0, 3).map((/** @type {{detail: string}} */ error) => error.detail);
    super(details?.length ? details.join(" ") : problem.detail);
    this.problem = problem;
  }
}

/**
 * Send a GET to `url`, or a POST if there is a `body`, and return the response's JSON or text.
 * @param {string} url
 * @param {unknown} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function sendRequest(url, body, signal) {
  const options = body ? { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) } : {};
  const timeout = AbortSignal.timeout(REQUEST_TIMEOUT_MS);
  let response, content;
  try {
    response = await fetch(url, { ...options, signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
    content = await (response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text());
  } catch (cause) {
    throw new NetworkError(`The request to ${url} failed.`, { cause });
  }
  const contentType = response.headers.get("Content-Type") ?? "";
  // The API never sends HTML, but a captive portal does.
  if (response.ok && !contentType.includes("html")) return content;
  const isRejected = response.status < 500 && !RETRYABLE_STATUSES.includes(response.status);
  if (isRejected && contentType.includes("problem+json")) throw new ApiError(content);
  throw new NetworkError(`The request to ${url} returned status ${response.status} with ${contentType}.`);
}

/**
 * Send a GET to `route` with `query`, in the page's language.
 * @param {string} route
 * @param {Record<string, any>} [query]
 */
export function get(route, query = {}) {
  return sendRequest(`v1/${route}?${new URLSearchParams({ lang: document.documentElement.lang, ...query })}`);
}

/**
 * Send a POST to `route` with `body`, in the page's language.
 * @param {string} route
 * @param {unknown} body
 * @param {AbortSignal} [signal]
 */
export function post(route, body, signal) {
  return sendRequest(`v1/${route}?lang=${document.documentElement.lang}`, body, signal);
}
