/** Talking to the server. */

export class ApiError extends Error {
  /** @param {string} message @param {number} status 0 if the server was not reached */
  constructor(message, status) {
    const beginsWithKey = /^\w+_/.test(message);
    super(beginsWithKey ? message : message.charAt(0).toUpperCase() + message.slice(1));
    this.status = status;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body] sent as JSON, unless it is a file
 * @param {string} [token]
 * @returns {Promise<any>}
 */
export async function api(method, path, body, token) {
  const isFile = body instanceof Blob;
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  let response;
  try {
    response = await fetch(`/api${path}`, { method, headers, body: isFile ? body : JSON.stringify(body) });
  } catch {
    throw new ApiError("The server cannot be reached.", 0);
  }
  const data = await response.json().catch(() => null);
  if (!response.ok) throw new ApiError(data?.detail ?? `The server answered ${response.status}.`, response.status);
  return data;
}
