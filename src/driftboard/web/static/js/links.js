/** Links to pass on: a field to copy from, and a QR code. */

import { api } from "./api.js";
import { button, el, toast } from "./dom.js";

/** @param {string} publicUrl the server's, if it has one */
export const originOf = (publicUrl) => publicUrl || location.origin;

/** @param {string} origin */
export function localWarning(origin) {
  const text = "Links work on this computer only. For other devices, start Driftboard with --host 0.0.0.0.";
  return /\/\/(localhost|127\.|\[::1\])/.test(origin) && el("p", { class: "note warn" }, text);
}

/** @param {string} label @param {string} url @param {boolean} [withCode] whether its QR code is shown at once */
export function linkToShare(label, url, withCode = false) {
  const field = el("input", { readonly: true, value: url, "aria-label": label });
  const image = el("img", { alt: `QR code: ${label}` });
  const toggle = async () => (image.src ||= (await api("POST", "/qr", { url })).image);
  const copy = async () => {
    field.select();
    // Browsers offer the clipboard only over HTTPS or on localhost.
    await (navigator.clipboard?.writeText(url) ?? document.execCommand("copy"));
    toast("The link is copied.");
  };
  const code = el("details", { toggle, open: withCode }, el("summary", {}, "QR code"), image);
  return el("div", { class: "invitation" }, el("b", {}, label), field, button("Copy", copy), code);
}
