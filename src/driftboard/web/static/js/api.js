/** Talking to the server. */

import { parsed } from "./storage.js";

const PATIENCE = 60000; // milliseconds; a connection that is dropped silently never fails by itself

/** @typedef {string | { held: number | "host" }} Proof a token, or what the cookie's person is known to hold */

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
 * @param {Proof} [proof]
 * @param {number} [patience] milliseconds to wait for the whole answer
 * @returns {Promise<any>}
 */
export async function api(method, path, body, proof, patience = PATIENCE) {
  const isFile = body instanceof Blob;
  /** @type {Record<string, string>} */
  const headers = { "Content-Type": isFile ? "application/octet-stream" : "application/json" };
  headers["Driftboard-Page"] = "1"; // without it, the server ignores the cookie
  if (typeof proof === "object") headers["Driftboard-Seat"] = String(proof.held);
  else if (proof) headers.Authorization = `Bearer ${proof}`;
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  let response, text;
  try {
    const { signal } = waiting;
    response = await fetch(`/api${path}`, { method, headers, signal, body: isFile ? body : JSON.stringify(body) });
    text = await response.text();
  } catch {
    throw new ApiError(
      waiting.signal.aborted ? "The server did not answer in time." : "The server cannot be reached.",
      0,
    );
  } finally {
    clearTimeout(timer);
  }
  const data = parsed(text); // a proxy or a network's login page may answer in the server's place
  if (!response.ok) throw new ApiError(data?.detail ?? `The server answered ${response.status}.`, response.status);
  if (data === null && response.status !== 204) throw new ApiError("The server's answer cannot be read.", 0);
  return data;
}
